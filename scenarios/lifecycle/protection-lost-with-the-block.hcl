format_version = 1
description    = <<-TEXT
  A protected block is deleted. Today its protection is deleted with it, and the database is
  destroyed.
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
}

expect "terraform" "opentofu" "lifecycle-static" "lifecycle-computed" "module-lifecycle" {
  actions = { "*.main" = "destroy" }
}

expect "stored-prevent-destroy" "opentofu+stored-prevent-destroy" {
  result  = "refused"
  message = "example_database.main was last applied with prevent_destroy"
}

expect "terraform" "opentofu" "lifecycle-static" "lifecycle-computed" "module-lifecycle" {
  run {
    fails   = ["protected"]
    message = "destroys example_database.main"
  }
}

expect "stored-prevent-destroy" {
  result = "refused"
  run { holds = ["protected"] }
}
