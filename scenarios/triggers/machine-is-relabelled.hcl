format_version = 1
description    = <<-TEXT
  Only a label of the machine changes. A trigger fires on an update too, so the new secret turns
  a harmless edit into a new machine.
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
  edit "hcloud_server.machine" { labels = { team = "blue" } }
}

expect "terraform" "opentofu" "decide-nodes-strict" {
  step   = 1
  result = "config-cycle"
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" {
  actions = { "*.secret" = "replace", "*.machine" = "replace" }
  order   = ["destroy *.machine", "destroy *.secret", "create *.secret", "create *.machine"]
}

# The machine is only updated, and keeps a secret that no longer exists.
expect "decide-nodes" {
  actions = { "*.secret" = "replace", "*.machine" = "update" }
}
