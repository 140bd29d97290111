format_version = 1
description    = <<-TEXT
  A workaround: one apply takes the channel out of the policy, and a second removes the channel.
TEXT

step {
  resource "google_monitoring_notification_channel" "pager" { display_name = "Pager" }
  resource "google_monitoring_alert_policy" "latency" {
    notification_channels = [google_monitoring_notification_channel.pager.name]
  }
}

step {
  edit "google_monitoring_alert_policy.latency" { notification_channels = [] }
}

step { remove = ["google_monitoring_notification_channel.pager"] }

expect "terraform" "opentofu" {
  step    = 2
  actions = { "*.latency" = "update", "*.pager" = "none" }
}

expect "terraform" "opentofu" {
  actions = { "*.latency" = "none", "*.pager" = "destroy" }
}

expect "terraform" "opentofu" {
  run { holds = ["succeeds", "converges"] }
}
