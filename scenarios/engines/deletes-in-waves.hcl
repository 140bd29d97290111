format_version = 1
description    = <<-TEXT
  Two unrelated pairs are destroyed. Pulumi puts a barrier between its waves, so one slow delete
  holds up the other pair.
TEXT

step {
  resource "terraform_data" "east_network" {}
  resource "terraform_data" "east_server" { input = terraform_data.east_network.id }
  resource "terraform_data" "west_network" {}
  resource "terraform_data" "west_server" { input = terraform_data.west_network.id }
}

step { flags = ["-destroy"] }

expect "terraform" "opentofu" "cloudformation" {
  order     = ["destroy *.east_server", "destroy *.east_network"]
  unordered = ["destroy *.east_*", "destroy *.west_*"]
}

expect "pulumi" {
  order = ["destroy *_server", "destroy *_network"]
}
