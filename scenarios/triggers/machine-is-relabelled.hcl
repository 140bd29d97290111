format_version = 1
description    = <<-TEXT
  Only a label of the machine changes. A trigger fires on an update too, so the new secret turns
  a harmless edit into a new machine. The opt-ins react to new objects alone.
TEXT

step {
  resource "random_password" "secret" {
    length = 24
    lifecycle {
      replace_triggered_by_creation_of = [hcloud_server.machine]
      replaced_with                    = [hcloud_server.machine]
      needed_for_creation              = [hcloud_server.machine]
    }
  }
  resource "hcloud_server" "machine" {
    image     = "debian-11"
    labels    = { team = "red" }
    user_data = random_password.secret.result
  }

  resource "random_password" "triggered" {
    length = 24
    lifecycle { replace_triggered_by = [hcloud_server.other] }
  }
  resource "hcloud_server" "other" {
    image     = "debian-11"
    labels    = { team = "red" }
    user_data = random_password.triggered.result
  }
}

step {
  edit "hcloud_server.machine" { labels = { team = "blue" } }
  edit "hcloud_server.other" { labels = { team = "blue" } }
}

expect "terraform" "opentofu" "decide-nodes-strict" {
  step   = 1
  result = "config-cycle"
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" {
  actions = { "*.triggered" = "replace", "*.other" = "replace" }
}

# The machine is only updated, and keeps a secret that no longer exists.
expect "decide-nodes" {
  actions = { "*.triggered" = "replace", "*.other" = "update" }
}

expect "isolate-groups+on-creation-of" "isolate-groups+replaced-with" "isolate-groups+needed-for-creation" {
  actions = { "*.secret" = "none", "*.machine" = "update", "*.other" = "replace" }
}
