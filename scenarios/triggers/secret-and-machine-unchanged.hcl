format_version = 1
description    = <<-TEXT
  The trigger is added and the machine does not change, so there should be nothing to do.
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
}

expect "terraform" "opentofu" {
  result = "config-cycle"
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" "decide-nodes" {
  empty = true
}
