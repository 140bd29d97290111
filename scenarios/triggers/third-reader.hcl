format_version = 1
description    = <<-TEXT
  A third block keeps a copy of the secret. It must be planned from the secret that the plan ends
  with, which decide-nodes does not do. Two blocks stand apart, and only replan plans them again.
TEXT

type "example_vault_entry" { updates_in_place = ["*"] }

step {
  resource "random_password" "secret" {
    length = 24
    lifecycle { replace_triggered_by = [hcloud_server.machine] }
  }
  resource "hcloud_server" "machine" {
    image     = "debian-11"
    user_data = random_password.secret.result
  }
  resource "example_vault_entry" "copy" { value = random_password.secret.result }

  resource "terraform_data" "bystander" { count = 2 }
}

step {
  edit "hcloud_server.machine" { image = "debian-12" }
}

expect "terraform" "opentofu" "decide-nodes-strict" {
  step   = 1
  result = "config-cycle"
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" {
  actions = { "*.secret" = "replace", "*.copy" = "update", "*.bystander" = "none" }
  order   = ["create *.secret", "update *.copy"]
}

expect "decide-nodes" {
  actions = { "*.secret" = "replace", "*.copy" = "none" }
}
