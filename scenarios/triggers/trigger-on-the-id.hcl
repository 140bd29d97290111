format_version = 1
description    = <<-TEXT
  A trigger that names the machine's id, and not the whole machine, lets a label change in place
  and still renews the secret with the machine.
TEXT

step {
  resource "random_password" "secret" {
    length = 24
    lifecycle { replace_triggered_by = [hcloud_server.machine.id] }
  }
  resource "hcloud_server" "machine" {
    image     = "debian-11"
    user_data = random_password.secret.result
  }
}

step {
  edit "hcloud_server.machine" { labels = { team = "blue" } }
}

step {
  edit "hcloud_server.machine" { image = "debian-12" }
}

expect "terraform" "opentofu" "decide-nodes-strict" {
  step   = 1
  result = "config-cycle"
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" {
  step    = 2
  actions = { "*.secret" = "none", "*.machine" = "update" }
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" {
  actions = { "*.secret" = "replace", "*.machine" = "replace" }
  order   = ["destroy *.machine", "destroy *.secret", "create *.secret", "create *.machine"]
}
