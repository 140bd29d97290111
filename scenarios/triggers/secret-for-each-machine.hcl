format_version = 1
description    = <<-TEXT
  Three machines have a secret each, paired by index. Only the pair whose image changes is
  replaced.
TEXT

step {
  variables = { images = ["debian-11", "debian-11", "debian-11"] }
  resource "random_password" "secret" {
    count  = 3
    length = 24
    lifecycle { replace_triggered_by = [hcloud_server.machine[count.index]] }
  }
  resource "hcloud_server" "machine" {
    count     = 3
    image     = var.images[count.index]
    user_data = random_password.secret[count.index].result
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
  actions = { "*[0]" = "none", "*[1]" = "replace", "*[2]" = "none" }
}

type "hcloud_server" {
  link "user_data" { single_use = true }
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" {
  run { holds = ["succeeds"] }
}
