format_version = 1
description    = <<-TEXT
  A block that is not listed in needed_for_creation reads the secret. Nothing makes the secret
  last until that block is done.
TEXT

type "example_vault_entry" { updates_in_place = ["*"] }

step {
  resource "random_password" "secret" {
    length = 24
    lifecycle { needed_for_creation = [hcloud_server.machine] }
  }
  resource "hcloud_server" "machine" {
    image     = "debian-11"
    user_data = random_password.secret.result
  }
  resource "example_vault_entry" "copy" { value = random_password.secret.result }
}

step {
  edit "hcloud_server.machine" { image = "debian-12" }
}

expect "terraform" {
  actions = { "*.secret" = "none", "*.copy" = "none" }
}

expect "needed-for-creation" {
  order     = ["create *.secret", "update *.copy"]
  unordered = ["update *.copy", "destroy *.secret"]
}
