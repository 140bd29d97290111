format_version = 1
description    = <<-TEXT
  The secret is replaced whenever the machine is. A new label leaves the secret alone (step 2),
  and a new image renews it (step 3). Without the opt-in, the new machine gets the used secret.
TEXT

step {
  resource "random_password" "secret" {
    length = 24
    lifecycle { replaced_with = [hcloud_server.machine] }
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

expect "replaced-with" "replaced-together" {
  step    = 2
  actions = { "*.secret" = "none", "*.machine" = "update" }
}

expect "replaced-with" "replaced-together" {
  actions = { "*.secret" = "replace", "*.machine" = "replace" }
  order   = ["destroy *.machine", "destroy *.secret", "create *.secret", "create *.machine"]
}

type "hcloud_server" {
  link "user_data" { single_use = true }
}

expect "replaced-with" "replaced-together" {
  run { holds = ["succeeds"] }
}
