format_version = 1
description    = <<-TEXT
  Only the server asks for create_before_destroy, and the network is made to follow. Without that
  cascade there is a cycle.
TEXT

step {
  resource "terraform_data" "network" { triggers_replace = "10.0.0.0/16" }
  resource "terraform_data" "server" {
    triggers_replace = terraform_data.network.id
    lifecycle { create_before_destroy = true }
  }
}

step {
  edit "terraform_data.network" { triggers_replace = "10.1.0.0/16" }
}

expect "terraform" "opentofu" {
  order = ["create *.network", "create *.server", "destroy *.server", "destroy *.network"]
}

expect "no-cascade" {
  result   = "cycle"
  in_cycle = ["*"]
}
