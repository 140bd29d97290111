format_version = 1
description    = <<-TEXT
  A machine is made from a one-time secret, and the secret must be new whenever the machine is.
  The trigger that says so is a cycle today, even before anything exists.
TEXT

step {
  resource "random_password" "secret" { length = 24 }
  resource "hcloud_server" "machine" {
    image     = "debian-11"
    user_data = random_password.secret.result
  }
}

step {
  edit "random_password.secret" {
    lifecycle { replace_triggered_by = [hcloud_server.machine] }
  }
  edit "hcloud_server.machine" { image = "debian-12" }
}

expect "terraform" "opentofu" {
  result   = "config-cycle"
  in_cycle = ["random_password.secret", "hcloud_server.machine"]
}

expect "decide-nodes-strict" {
  result = "config-cycle"
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" "decide-nodes" "split-update+isolate-groups" "opentofu+isolate-groups" {
  actions = { "*.secret" = "replace", "*.machine" = "replace" }
  order   = ["destroy *.machine", "destroy *.secret", "create *.secret", "create *.machine"]
}

type "hcloud_server" {
  link "user_data" { single_use = true }
}

expect "terraform" {
  result = "config-cycle"
  run { fails = ["succeeds"] }
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" "decide-nodes" {
  run { holds = ["succeeds"] }
}
