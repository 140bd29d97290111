format_version = 1
description    = "A server that is taken out goes before the network under it is updated."

step {
  resource "terraform_data" "network" { input = "open" }
  resource "terraform_data" "server" { input = terraform_data.network.id }
}

step {
  remove = ["terraform_data.server"]
  edit "terraform_data.network" { input = "closed" }
}

expect "terraform" "opentofu" {
  order = ["destroy *.server", "update *.network"]
}

expect "cbd-on-removal" "pulumi" "cloudformation" {
  order = ["update *.network", "destroy *.server"]
}
