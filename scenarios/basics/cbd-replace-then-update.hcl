format_version = 1
description    = <<-TEXT
  With create_before_destroy, the server moves to the new network while the old one is still
  there.
TEXT

step {
  resource "terraform_data" "network" {
    triggers_replace = "10.0.0.0/16"
    lifecycle { create_before_destroy = true }
  }
  resource "terraform_data" "server" { input = terraform_data.network.id }
}

step {
  edit "terraform_data.network" { triggers_replace = "10.1.0.0/16" }
}

expect "terraform" "opentofu" "split-update" {
  order = ["create *.network", "update *.server", "destroy *.network"]
}
