format_version = 1
description    = <<-TEXT
  A database's protection follows from an attribute that only the apply gives. The first plan
  leaves out the database and its reader, so it takes a second apply to make them.
TEXT

type "example_database" {
  forces_replacement = ["engine"]
  updates_in_place   = ["size", "tags"]
}
type "example_project" {
  values = { tier = "paid" }
}

step {
  resource "example_project" "shop" {}
  resource "example_database" "main" {
    engine = "14"
    lifecycle { prevent_destroy = example_project.shop.tier == "paid" }
  }
  resource "terraform_data" "schema" { input = example_database.main.id }
}

step {}

step {
  edit "example_database.main" { engine = "15" }
}

expect "terraform" "opentofu" {
  step           = 1
  ignore_opt_ins = false
  result         = "refused"
}

expect "lifecycle-static" {
  step   = 1
  result = "refused"
}

expect "lifecycle-computed" {
  step     = 1
  snapshot = ["create example_project.shop"]
}

expect "lifecycle-computed" {
  step  = 2
  order = ["create *.main", "create *.schema"]
}

expect "lifecycle-computed" {
  result  = "refused"
  message = "example_database.main has prevent_destroy"
}
