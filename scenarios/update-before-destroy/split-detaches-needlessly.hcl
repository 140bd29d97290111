format_version = 1
description    = <<-TEXT
  A policy is only renamed. Splitting every update makes it detach from a channel that is going
  nowhere.
TEXT

step {
  resource "google_monitoring_notification_channel" "pager" { display_name = "Pager" }
  resource "google_monitoring_alert_policy" "latency" {
    display_name          = "Latency"
    notification_channels = [google_monitoring_notification_channel.pager.name]
  }
}

step {
  edit "google_monitoring_alert_policy.latency" { display_name = "Slow requests" }
}

expect "terraform" "opentofu" "split-update" {
  snapshot = ["update google_monitoring_alert_policy.latency"]
}

expect "split-update-always" {
  order = ["detach *.latency", "update *.latency"]
}
