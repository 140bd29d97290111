format_version = 1
description    = <<-TEXT
  An account with a certificate authority is registered under a key, and closing it bars that key
  for good. So an account that is replaced, here on request, needs a new key.
TEXT

type "example_account" {
  forces_replacement = ["key"]
  updates_in_place   = ["contact"]
}

step {
  resource "tls_private_key" "account" {
    algorithm = "ED25519"
    lifecycle { replace_triggered_by = [example_account.main] }
  }
  resource "example_account" "main" {
    key     = tls_private_key.account.private_key_pem
    contact = "ops@example.com"
  }
}

step {
  flags = ["-replace=example_account.main"]
}

expect "terraform" "opentofu" "decide-nodes-strict" {
  step   = 1
  result = "config-cycle"
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" {
  actions = { "tls_private_key.account" = "replace", "example_account.main" = "replace" }
  order   = ["destroy *.main", "create tls_private_key.account", "create *.main"]
}

type "example_account" {
  link "key" { single_use = true }
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" {
  run { holds = ["succeeds"] }
}
