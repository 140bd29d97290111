format_version = 1
description    = "Each object is created after the one that it refers to."

step {
  resource "terraform_data" "network" {}
  resource "terraform_data" "server" { input = terraform_data.network.id }
  resource "terraform_data" "record" { input = terraform_data.server.id }
}

expect "terraform" "opentofu" "pulumi" "cloudformation" {
  order = ["create *.network", "create *.server", "create *.record"]
}
