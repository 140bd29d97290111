format_version = 1
description    = <<-TEXT
  A removed block that keeps the object destroys nothing, so a stored flag allows it.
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
  remove = ["example_database.main"]
  removed {
    from = example_database.main
    lifecycle { destroy = false }
  }
}

expect "terraform" "stored-prevent-destroy" {
  actions = { "*.main" = "forget" }
}

expect "terraform" "stored-prevent-destroy" {
  run { holds = ["protected", "leaks-nothing"] }
}
