format_version = 1
description    = <<-TEXT
  A variable protects a database. Step 2 would replace it and is refused; step 3 turns the
  protection off from outside, and goes ahead.
TEXT

type "example_database" {
  forces_replacement = ["engine"]
  updates_in_place   = ["size", "tags"]
}

step {
  variables = { protect = true }
  resource "example_database" "main" {
    engine = "14"
    lifecycle { prevent_destroy = var.protect }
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
  step           = 1
  ignore_opt_ins = false
  result         = "refused"
}

expect "lifecycle-static" "lifecycle-computed" {
  step    = 2
  result  = "refused"
  message = "example_database.main has prevent_destroy"
}

expect "lifecycle-static" "lifecycle-computed" "opentofu+lifecycle-static" {
  actions = { "*.main" = "replace" }
}

expect "lifecycle-static" "lifecycle-computed" {
  run { holds = ["protected"] }
}
