format_version = 1
description    = "Updates go in the order of creates, and wait for the new object that they name."

step {
  resource "terraform_data" "server" { input = "no network" }
  resource "terraform_data" "record" { input = terraform_data.server.output }
}

step {
  resource "terraform_data" "network" {}
  edit "terraform_data.server" { input = terraform_data.network.id }
}

expect "terraform" "opentofu" "pulumi" "cloudformation" {
  order      = ["create *.network", "update *.server", "update *.record"]
  no_destroy = ["*"]
}
