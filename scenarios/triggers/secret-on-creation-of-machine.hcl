format_version = 1
description    = <<-TEXT
  The secret is replaced in each plan that creates the machine. A new label leaves the secret
  alone (step 2), and a new image renews it (step 3). Without the opt-in, the new machine gets
  the used secret.
TEXT

step {
  resource "random_password" "secret" {
    length = 24
    lifecycle { replace_triggered_by_creation_of = [hcloud_server.machine] }
  }
  resource "hcloud_server" "machine" {
    image     = "debian-11"
    user_data = random_password.secret.result
  }
}

step {
  edit "hcloud_server.machine" { labels = { team = "blue" } }
}

step {
  edit "hcloud_server.machine" { image = "debian-12" }
}

expect "terraform" {
  actions = { "*.secret" = "none", "*.machine" = "replace" }
}

expect "on-creation-of" {
  step    = 2
  actions = { "*.secret" = "none", "*.machine" = "update" }
}

expect "on-creation-of" {
  actions = { "*.secret" = "replace", "*.machine" = "replace" }
  order   = ["destroy *.machine", "destroy *.secret", "create *.secret", "create *.machine"]
}

type "hcloud_server" {
  link "user_data" { single_use = true }
}

expect "terraform" {
  run {
    fails    = ["succeeds", "converges"]
    message  = "random_password.secret works once"
    schedule = ["destroy *.machine", "create *.machine"]
  }
}

expect "on-creation-of" {
  run { holds = ["succeeds", "converges"] }
}
