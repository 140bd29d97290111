format_version = 1
description    = <<-TEXT
  The renamed account, with the opt-ins. Those that react to a create give it a new key. Those
  that react to a replacement do not. needed-for-creation also destroys the key, which the
  account goes on needing.
TEXT

type "example_account" {
  forces_replacement = ["key"]
  updates_in_place   = ["contact"]
}

step {
  resource "tls_private_key" "account" { algorithm = "ED25519" }
  resource "example_account" "old" {
    key     = tls_private_key.account.private_key_pem
    contact = "ops@example.com"
  }
}

step {
  remove = ["example_account.old"]
  edit "tls_private_key.account" {
    lifecycle {
      replace_triggered_by_creation_of = [example_account.new]
      replaced_with                    = [example_account.new]
      needed_for_creation              = [example_account.new]
    }
  }
  resource "example_account" "new" {
    key     = tls_private_key.account.private_key_pem
    contact = "ops@example.com"
  }
}

expect "terraform" "replaced-with" "replaced-together" {
  actions = { "tls_private_key.account" = "none", "*.old" = "destroy", "*.new" = "create" }
}

expect "on-creation-of" {
  actions = { "tls_private_key.account" = "replace" }
  order   = ["destroy *.old", "destroy tls_*", "create tls_*", "create *.new"]
}

expect "needed-for-creation" {
  order = ["destroy *.old", "destroy tls_*", "create tls_*", "create *.new", "discard tls_*"]
}
