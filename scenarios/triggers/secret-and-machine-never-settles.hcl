format_version = 1
description    = <<-TEXT
  The plan after the machine was replaced should be empty. Under decide-nodes the machine was
  planned, and so made, from the old secret: both are replaced in every plan from then on.
TEXT

step {
  resource "random_password" "secret" {
    length = 24
    lifecycle { replace_triggered_by = [hcloud_server.machine] }
  }
  resource "hcloud_server" "machine" {
    image     = "debian-11"
    user_data = random_password.secret.result
  }
}

step {
  edit "hcloud_server.machine" { image = "debian-12" }
}

step {}

expect "terraform" "opentofu" "decide-nodes-strict" {
  step   = 1
  result = "config-cycle"
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" {
  empty = true
}

expect "decide-nodes" {
  actions = { "*.secret" = "replace", "*.machine" = "replace" }
}
