format_version = 1
description    = <<-TEXT
  The account's block is renamed with no moved block: one account is closed and another opened. A
  trigger does not fire on a create, so the new account gets the barred key.
TEXT

type "example_account" {
  forces_replacement = ["key"]
  updates_in_place   = ["contact"]
}

step {
  resource "tls_private_key" "account" {
    algorithm = "ED25519"
    lifecycle { replace_triggered_by = [example_account.old] }
  }
  resource "example_account" "old" {
    key     = tls_private_key.account.private_key_pem
    contact = "ops@example.com"
  }
}

step {
  remove = ["example_account.old"]
  edit "tls_private_key.account" {
    lifecycle { replace_triggered_by = [example_account.new] }
  }
  resource "example_account" "new" {
    key     = tls_private_key.account.private_key_pem
    contact = "ops@example.com"
  }
}

expect "terraform" "opentofu" "decide-nodes-strict" {
  step   = 1
  result = "config-cycle"
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" "decide-nodes" {
  actions = { "tls_private_key.account" = "none", "*.old" = "destroy", "*.new" = "create" }
}

type "example_account" {
  link "key" { single_use = true }
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" "decide-nodes" {
  run {
    fails    = ["succeeds"]
    message  = "tls_private_key.account works once, and example_account.old has used it"
    schedule = ["create *.new"]
  }
}
