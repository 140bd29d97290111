format_version = 1
description    = <<-TEXT
  The secret exists only while a machine is made. A new label leaves the secret alone (step 2),
  and a new image renews it (step 3). Without the opt-in, the new machine gets the used secret.
TEXT

step {
  resource "random_password" "secret" {
    length = 24
    lifecycle { needed_for_creation = [hcloud_server.machine] }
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

expect "needed-for-creation" {
  step    = 2
  actions = { "*.secret" = "none", "*.machine" = "update" }
}

expect "needed-for-creation" {
  step  = 1
  order = ["create *.secret", "create *.machine", "destroy *.secret"]
}

expect "needed-for-creation" {
  order = ["destroy *.machine", "create *.secret", "create *.machine", "destroy *.secret"]
}

type "hcloud_server" {
  link "user_data" { single_use = true }
}

expect "needed-for-creation" {
  run { holds = ["succeeds"] }
}
