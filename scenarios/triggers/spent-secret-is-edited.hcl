format_version = 1
description    = <<-TEXT
  A secret that needed_for_creation has destroyed is edited, and later removed. The edit waits
  for the next machine, and there is nothing left to destroy.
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
  edit "random_password.secret" { length = 32 }
}

step {
  remove = ["random_password.secret", "hcloud_server.machine"]
}

expect "terraform" {
  step    = 2
  actions = { "*.secret" = "replace", "*.machine" = "replace" }
}

expect "needed-for-creation" {
  step  = 2
  empty = true
}

expect "needed-for-creation" {
  order = ["destroy *.machine", "forget *.secret"]
}
