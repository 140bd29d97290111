format_version = 1
description    = <<-TEXT
  With no trigger, whoever replaces the machine must remember -replace for the secret. Step 2
  forgets it, and step 3 does not.
TEXT

step {
  resource "random_password" "secret" { length = 24 }
  resource "hcloud_server" "machine" {
    image     = "debian-11"
    user_data = random_password.secret.result
  }
}

step {
  edit "hcloud_server.machine" { image = "debian-12" }
}

step {
  edit "hcloud_server.machine" { image = "debian-13" }
  flags = ["-replace=random_password.secret"]
}

expect "terraform" "opentofu" {
  step    = 2
  actions = { "*.secret" = "none", "*.machine" = "replace" }
}

expect "terraform" "opentofu" {
  actions = { "*.secret" = "replace", "*.machine" = "replace" }
  order   = ["destroy *.machine", "destroy *.secret", "create *.secret", "create *.machine"]
}

type "hcloud_server" {
  link "user_data" { single_use = true }
}

expect "terraform" "opentofu" {
  step = 2
  run {
    fails   = ["succeeds"]
    message = "works once"
  }
}

expect "terraform" "opentofu" {
  run { holds = ["succeeds"] }
}
