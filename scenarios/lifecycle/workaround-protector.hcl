format_version = 1
description    = <<-TEXT
  A protected helper, with a count, is replaced whenever the database is, so that is refused
  (step 2). But a count of 0 destroys the helper, so the variable cannot turn the protection off
  again (step 3).
TEXT

type "example_database" {
  forces_replacement = ["engine"]
  updates_in_place   = ["size", "tags"]
}

step {
  variables = { protect = true }
  resource "example_database" "main" { engine = "14" }
  resource "terraform_data" "protector" {
    count            = var.protect ? 1 : 0
    triggers_replace = example_database.main.id
    lifecycle { prevent_destroy = true }
  }
}

step {
  may_fail = true
  edit "example_database.main" { engine = "15" }
}

step {
  variables = { protect = false }
}

expect "terraform" "opentofu" {
  step    = 2
  result  = "refused"
  message = "terraform_data.protector[0] has prevent_destroy, and the plan would replace it"
}

expect "terraform" "opentofu" {
  result  = "refused"
  message = "terraform_data.protector[0] has prevent_destroy, and the plan would destroy it"
}
