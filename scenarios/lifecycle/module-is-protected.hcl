format_version = 1
description    = <<-TEXT
  The caller protects all that is in a module which it cannot edit.
TEXT

type "example_database" {
  forces_replacement = ["engine"]
  updates_in_place   = ["size", "tags"]
}

step {
  module "database" {
    source = "./database"
    engine = "14"
    lifecycle { prevent_destroy = true }
  }
  file "database/main.tf" {
    variable "engine" {}
    resource "example_database" "this" { engine = var.engine }
  }
}

step {
  edit "module.database" { engine = "15" }
}

expect "terraform" "opentofu" {
  step           = 1
  ignore_opt_ins = false
  result         = "refused"
}

expect "module-lifecycle" {
  result  = "refused"
  message = "module.database.example_database.this has prevent_destroy"
}

expect "lifecycle-static" {
  step    = 1
  result  = "refused"
  message = "without module-lifecycle"
}
