format_version = 1
description    = <<-TEXT
  The renamed account is a create, which is what on-creation-of reacts to: it gets a new key.
TEXT

type "example_account" { forces_replacement = ["key"] }

step {
  resource "tls_private_key" "account" { algorithm = "ED25519" }
  resource "example_account" "old" { key = tls_private_key.account.private_key_pem }
}

step {
  remove = ["example_account.old"]
  edit "tls_private_key.account" {
    lifecycle { replace_triggered_by_creation_of = [example_account.new] }
  }
  resource "example_account" "new" { key = tls_private_key.account.private_key_pem }
}

expect "terraform" {
  actions = { "tls_private_key.account" = "none", "*.old" = "destroy", "*.new" = "create" }
}

expect "on-creation-of" {
  order = ["destroy *.old", "destroy tls_*", "create tls_*", "create *.new"]
}

type "example_account" {
  link "key" { single_use = true }
}

expect "on-creation-of" {
  run { holds = ["succeeds"] }
}
