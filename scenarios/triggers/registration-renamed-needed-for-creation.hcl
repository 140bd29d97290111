format_version = 1
description    = <<-TEXT
  needed_for_creation gives the renamed account a new key, and then ends that key, which the
  account goes on needing.
TEXT

type "example_account" { forces_replacement = ["key"] }

step {
  resource "tls_private_key" "account" { algorithm = "ED25519" }
  resource "example_account" "old" { key = tls_private_key.account.private_key_pem }
}

step {
  remove = ["example_account.old"]
  edit "tls_private_key.account" {
    lifecycle { needed_for_creation = [example_account.new] }
  }
  resource "example_account" "new" { key = tls_private_key.account.private_key_pem }
}

expect "terraform" {
  actions = { "tls_private_key.account" = "none", "*.old" = "destroy", "*.new" = "create" }
}

expect "needed-for-creation" {
  order = ["destroy *.old", "destroy tls_*", "create tls_*", "create *.new", "discard tls_*"]
}

type "example_account" {
  link "key" { single_use = true }
}

expect "needed-for-creation" {
  run {
    service "account" { needs = ["*.new", "tls_private_key.account"] }
    fails   = ["available"]
    message = "discard tls_private_key.account"
    holds   = ["succeeds"]
  }
}
