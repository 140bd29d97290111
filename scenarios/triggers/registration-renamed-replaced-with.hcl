format_version = 1
description    = <<-TEXT
  The renamed account is a destroy and a create, and no replacement. So replaced_with does not
  fire, and the new account gets the barred key.
TEXT

type "example_account" { forces_replacement = ["key"] }

step {
  resource "tls_private_key" "account" { algorithm = "ED25519" }
  resource "example_account" "old" { key = tls_private_key.account.private_key_pem }
}

step {
  remove = ["example_account.old"]
  edit "tls_private_key.account" {
    lifecycle { replaced_with = [example_account.new] }
  }
  resource "example_account" "new" { key = tls_private_key.account.private_key_pem }
}

expect "terraform" "replaced-with" "replaced-together" {
  actions = { "tls_private_key.account" = "none", "*.old" = "destroy", "*.new" = "create" }
}

type "example_account" {
  link "key" { single_use = true }
}

expect "terraform" "replaced-with" "replaced-together" {
  run {
    fails   = ["succeeds"]
    message = "works once"
  }
}
