format_version = 1
description    = <<-TEXT
  The protection of a module goes with its call, as a resource's goes with its block, unless the
  state keeps it.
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
  remove = ["module.database"]
}

expect "terraform" "opentofu" {
  step           = 1
  ignore_opt_ins = false
  result         = "refused"
}

expect "module-lifecycle" {
  actions = { "module.database.*" = "destroy" }
}

expect "module-lifecycle+stored-prevent-destroy" {
  result  = "refused"
  message = "was last applied with prevent_destroy"
}

expect "module-lifecycle" {
  run { fails = ["protected"] }
}

expect "module-lifecycle+stored-prevent-destroy" {
  result = "refused"
  run { holds = ["protected"] }
}
