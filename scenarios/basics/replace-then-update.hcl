format_version = 1
description    = "A server is updated only once the network that it names has gone and come back."

step {
  resource "terraform_data" "network" { triggers_replace = "10.0.0.0/16" }
  resource "terraform_data" "server" { input = terraform_data.network.id }
}

step {
  edit "terraform_data.network" { triggers_replace = "10.1.0.0/16" }
}

expect "terraform" "opentofu" {
  order = ["destroy *.network", "create *.network", "update *.server"]
}

expect "pulumi" "cloudformation" {
  order = ["create *.network", "update *.server", "destroy *.network"]
}
