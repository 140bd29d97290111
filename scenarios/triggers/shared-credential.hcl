format_version = 1
description    = <<-TEXT
  Three machines are made from one credential, and one gets a new image. The credential is
  replaced once, but its new value then replaces the other two machines as well.
TEXT

step {
  variables = { images = ["debian-11", "debian-11", "debian-11"] }
  resource "random_password" "secret" {
    length = 24
    lifecycle { replace_triggered_by = [hcloud_server.machine] }
  }
  resource "hcloud_server" "machine" {
    count     = 3
    image     = var.images[count.index]
    user_data = random_password.secret.result
  }
}

step {
  variables = { images = ["debian-11", "debian-12", "debian-11"] }
}

expect "terraform" "opentofu" "decide-nodes-strict" {
  step   = 1
  result = "config-cycle"
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" {
  actions = { "*.secret" = "replace", "*.machine" = "replace" }
  order   = ["destroy *.machine", "destroy *.secret", "create *.secret", "create *.machine"]
}

# The other two keep a credential that is gone.
expect "decide-nodes" {
  actions = { "*.secret" = "replace", "*[0]" = "none", "*[1]" = "replace", "*[2]" = "none" }
}
