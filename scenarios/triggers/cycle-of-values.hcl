format_version = 1
description    = <<-TEXT
  The secret reads the machine's id, and the machine reads the secret. No row helps: a cycle of
  values has no place to start.
TEXT

step {
  resource "random_password" "secret" {
    length  = 24
    keepers = { machine = hcloud_server.machine.id }
    lifecycle { replace_triggered_by = [hcloud_server.machine] }
  }
  resource "hcloud_server" "machine" {
    image     = "debian-11"
    user_data = random_password.secret.result
  }
}

expect "terraform" "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" "decide-nodes" {
  result   = "config-cycle"
  in_cycle = ["random_password.secret", "hcloud_server.machine"]
}
