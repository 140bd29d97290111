format_version = 1
description    = <<-TEXT
  One module serves two stages, and only production is protected. Staging's database may be
  replaced (step 2), and production's may not (step 3).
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

expect "lifecycle-static" "lifecycle-computed" {
  step    = 2
  actions = { "*[\"staging\"].*" = "replace", "*[\"production\"].*" = "none" }
}

expect "lifecycle-static" "lifecycle-computed" {
  result  = "refused"
  message = "module.database[\"production\"].example_database.this has prevent_destroy"
}
