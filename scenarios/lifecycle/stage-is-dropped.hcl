format_version = 1
description    = <<-TEXT
  Staging leaves a module's for_each, and then production does. An instance that is gone has no
  variables, so its expression protects nothing, unless the state has kept the result.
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
    stage    = each.key
  }
  file "database/main.tf" {
    variable "engine" {}
    variable "stage" {}
    locals { protect = var.stage == "production" }
    resource "example_database" "this" {
      engine = var.engine
      lifecycle { prevent_destroy = local.protect }
    }
  }
}

step {
  variables = { engines = { production = "14" } }
}

step {
  variables = { engines = {} }
}

expect "terraform" "opentofu" {
  step           = 1
  ignore_opt_ins = false
  result         = "refused"
}

expect "lifecycle-static" "lifecycle-computed" {
  actions = { "*[\"production\"].*" = "destroy" }
}

expect "lifecycle-static+stored-prevent-destroy" {
  step    = 2
  actions = { "*[\"staging\"].*" = "destroy" }
}

expect "lifecycle-static+stored-prevent-destroy" {
  result  = "refused"
  message = "was last applied with prevent_destroy"
}

expect "lifecycle-static" "lifecycle-computed" {
  step = 2
  run { holds = ["protected"] }
}

expect "lifecycle-static" "lifecycle-computed" {
  run { fails = ["protected"] }
}

expect "lifecycle-static+stored-prevent-destroy" {
  result = "refused"
  run { holds = ["protected"] }
}
