format_version = 1
description    = <<-TEXT
  A server is removed while its network is replaced. Ordering the removal like
  create_before_destroy, with no cascade, needs only these two to make a cycle.
TEXT

step {
  resource "terraform_data" "network" { triggers_replace = "10.0.0.0/16" }
  resource "terraform_data" "server" { input = terraform_data.network.id }
}

step {
  remove = ["terraform_data.server"]
  edit "terraform_data.network" { triggers_replace = "10.1.0.0/16" }
}

expect "terraform" "opentofu" "update-before-removal" {
  order = ["destroy *.server", "destroy *.network", "create *.network"]
}

expect "cbd-on-removal" {
  result   = "cycle"
  in_cycle = ["*"]
}
