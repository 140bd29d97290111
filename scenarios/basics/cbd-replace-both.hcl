format_version = 1
description    = <<-TEXT
  Only the network is create_before_destroy. Its server is still destroyed first, and is back
  before the old network goes.
TEXT

step {
  resource "terraform_data" "network" {
    triggers_replace = "10.0.0.0/16"
    lifecycle { create_before_destroy = true }
  }
  resource "terraform_data" "server" { triggers_replace = terraform_data.network.id }
}

step {
  edit "terraform_data.network" { triggers_replace = "10.1.0.0/16" }
}

expect "terraform" "opentofu" {
  order = ["destroy *.server", "create *.network", "create *.server", "destroy *.network"]
}

expect "cbd-downstream" "cbd-inherited" "cbd-inherited-cascading" {
  order = ["create *.network", "create *.server", "destroy *.server", "destroy *.network"]
}
