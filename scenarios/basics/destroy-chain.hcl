format_version = 1
description    = "Destroys go against the references, so nothing outlives what it needs."

step {
  resource "terraform_data" "network" {}
  resource "terraform_data" "server" { input = terraform_data.network.id }
  resource "terraform_data" "record" { input = terraform_data.server.id }
}

step { flags = ["-destroy"] }

expect "terraform" "opentofu" "pulumi" "cloudformation" {
  order = ["destroy *.record", "destroy *.server", "destroy *.network"]
}
