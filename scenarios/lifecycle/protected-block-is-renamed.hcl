format_version = 1
description    = <<-TEXT
  A protected block is renamed. With no moved block, today's plan destroys the database (step 2).
  A stored flag refuses that, and lets the move through (step 3).
TEXT

type "example_database" {
  forces_replacement = ["engine"]
  updates_in_place   = ["size", "tags"]
}

step {
  resource "example_database" "main" {
    engine = "14"
    lifecycle { prevent_destroy = true }
  }
}

step {
  may_fail = true
  remove   = ["example_database.main"]
  resource "example_database" "orders" {
    engine = "14"
    lifecycle { prevent_destroy = true }
  }
}

step {
  moved {
    from = example_database.main
    to   = example_database.orders
  }
}

expect "terraform" {
  step    = 2
  actions = { "*.main" = "destroy", "*.orders" = "create" }
}

expect "stored-prevent-destroy" {
  step   = 2
  result = "refused"
}

expect "stored-prevent-destroy" {
  empty = true
}

expect "terraform" {
  step = 2
  run { fails = ["protected"] }
}
