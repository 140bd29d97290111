format_version = 1
description    = <<-TEXT
  An expression on a module call protects one of its instances. That takes two rows at once.
TEXT

type "example_database" {
  forces_replacement = ["engine"]
  updates_in_place   = ["size", "tags"]
}

step {
  variables = { engines = { staging = "14", production = "14" } }
  module "database" {
    source   = "./database"
    for_each = var.engines
    engine   = each.value
    lifecycle { prevent_destroy = each.key == "production" }
  }
  file "database/main.tf" {
    variable "engine" {}
    resource "example_database" "this" { engine = var.engine }
  }
}

step {
  variables = { engines = { staging = "15", production = "14" } }
}

step {
  variables = { engines = { staging = "15", production = "15" } }
}

expect "terraform" "opentofu" {
  step           = 1
  ignore_opt_ins = false
  result         = "refused"
}

expect "module-lifecycle" {
  step    = 1
  result  = "refused"
  message = "is an expression"
}

expect "module-lifecycle+lifecycle-static" {
  step    = 2
  actions = { "*[\"staging\"].*" = "replace" }
}

expect "module-lifecycle+lifecycle-static" {
  result  = "refused"
  message = "module.database[\"production\"].example_database.this has prevent_destroy"
}
