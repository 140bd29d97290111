format_version = 1
description    = <<-TEXT
  The secret is create_before_destroy. Its trigger lies on the cycle, so the flag does not
  cascade along it to the machine, which is still destroyed first.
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
  edit "random_password.secret" {
    lifecycle { create_before_destroy = true }
  }
  edit "hcloud_server.machine" { image = "debian-12" }
}

expect "terraform" "opentofu" "decide-nodes-strict" {
  step   = 1
  result = "config-cycle"
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" {
  order = ["destroy *.machine", "create *.secret", "create *.machine", "destroy *.secret"]
}
