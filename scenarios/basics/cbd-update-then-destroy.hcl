format_version = 1
description    = <<-TEXT
  create_before_destroy outlasts its block: the state keeps it, so the server lets go before the
  network is removed.
TEXT

step {
  resource "terraform_data" "network" {
    lifecycle { create_before_destroy = true }
  }
  resource "terraform_data" "server" { input = terraform_data.network.id }
}

step {
  remove = ["terraform_data.network"]
  edit "terraform_data.server" { input = "no network" }
}

expect "terraform" "opentofu" {
  order = ["update *.server", "destroy *.network"]
}
