format_version = 1
description    = <<-TEXT
  The price of a stored flag: removing a protected block on purpose takes two applies. The first
  has no operation, and only clears the flag.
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
  edit "example_database.main" {
    lifecycle { prevent_destroy = false }
  }
}

step {
  remove = ["example_database.main"]
}

expect "terraform" "stored-prevent-destroy" {
  step  = 2
  empty = true
}

expect "terraform" "stored-prevent-destroy" {
  actions = { "*.main" = "destroy" }
}

expect "terraform" "stored-prevent-destroy" {
  run { holds = ["protected"] }
}
