format_version = 1
description    = "A network and its server are replaced: both go, and then both come back."

step {
  resource "terraform_data" "network" { triggers_replace = "10.0.0.0/16" }
  resource "terraform_data" "server" { triggers_replace = terraform_data.network.id }
}

step {
  edit "terraform_data.network" { triggers_replace = "10.1.0.0/16" }
}

expect "terraform" "opentofu" {
  order = ["destroy *.server", "destroy *.network", "create *.network", "create *.server"]
}

expect "pulumi" "cloudformation" {
  order = ["create *.network", "create *.server", "destroy *.server", "destroy *.network"]
}
