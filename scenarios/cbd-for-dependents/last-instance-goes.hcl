format_version = 1
description    = <<-TEXT
  The last create_before_destroy server goes while its network is replaced. If a block with no
  instances forces nothing, the network loses the flag that the server still has: a cycle.
TEXT

step {
  resource "terraform_data" "network" { triggers_replace = "10.0.0.0/16" }
  resource "terraform_data" "server" {
    count = 1
    input = terraform_data.network.id
    lifecycle { create_before_destroy = true }
  }
}

step {
  edit "terraform_data.network" { triggers_replace = "10.1.0.0/16" }
  edit "terraform_data.server" { count = 0 }
}

expect "terraform" "opentofu" {
  order = ["create *.network", "destroy *.server", "destroy *.network"]
}

expect "cascade-live-only" {
  result   = "cycle"
  in_cycle = ["*"]
}
