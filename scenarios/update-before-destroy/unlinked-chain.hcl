format_version = 1
description    = <<-TEXT
  An unlinked object in the middle of a chain is create_before_destroy in all but name, so
  replacing what it depends on closes a cycle.
TEXT

step {
  resource "terraform_data" "network" { triggers_replace = "10.0.0.0/16" }
  resource "terraform_data" "backend" {
    triggers_replace = terraform_data.network.id
    lifecycle { unlinked = true }
  }
  resource "terraform_data" "site" { input = terraform_data.backend.id }
}

step {
  edit "terraform_data.network" { triggers_replace = "10.1.0.0/16" }
}

expect "terraform" {
  order = ["destroy *.backend", "destroy *.network", "create *.network", "create *.backend", "update *.site"]
}

expect "unlinked-replace" {
  result   = "cycle"
  in_cycle = ["*"]
}
