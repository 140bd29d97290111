format_version = 1
description    = <<-TEXT
  The helper stands in the caller, and watches a module's output. It stops a replacement of what
  the output names (step 3), and misses all else in the module (step 2).
TEXT

type "example_database" {
  forces_replacement = ["engine"]
  updates_in_place   = ["size", "tags"]
}

step {
  variables = { protect = true }
  module "store" {
    source  = "./store"
    main    = "14"
    archive = "14"
  }
  resource "terraform_data" "protector" {
    count            = var.protect ? 1 : 0
    triggers_replace = module.store.id
    lifecycle { prevent_destroy = true }
  }
  file "store/main.tf" {
    variable "main" {}
    variable "archive" {}
    resource "example_database" "main" { engine = var.main }
    resource "example_database" "archive" { engine = var.archive }
    output "id" { value = example_database.main.id }
  }
}

step {
  edit "module.store" { archive = "15" }
}

step {
  edit "module.store" { main = "15" }
}

expect "terraform" "opentofu" {
  step    = 2
  actions = { "*.archive" = "replace", "*.protector" = "none" }
}

expect "terraform" "opentofu" {
  result  = "refused"
  message = "terraform_data.protector[0] has prevent_destroy"
}
