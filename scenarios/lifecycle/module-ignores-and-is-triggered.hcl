format_version = 1
description    = <<-TEXT
  The other two arguments of lifecycle, on a call. An ignored argument changes nothing inside
  (step 2), and a trigger replaces everything inside (step 3).
TEXT

type "example_database" {
  forces_replacement = ["engine"]
  updates_in_place   = ["size", "tags"]
}

step {
  resource "terraform_data" "generation" { input = "1" }
  module "database" {
    source = "./database"
    engine = "14"
    lifecycle {
      ignore_changes       = [engine]
      replace_triggered_by = [terraform_data.generation]
    }
  }
  file "database/main.tf" {
    variable "engine" {}
    resource "example_database" "this" { engine = var.engine }
  }
}

step {
  edit "module.database" { engine = "15" }
}

step {
  edit "terraform_data.generation" { input = "2" }
}

expect "terraform" "opentofu" {
  step           = 1
  ignore_opt_ins = false
  result         = "refused"
}

expect "module-lifecycle" {
  step  = 2
  empty = true
}

expect "module-lifecycle" {
  actions = { "module.database.*" = "replace" }
  order   = ["update *.generation", "create module.database.*"]
}
