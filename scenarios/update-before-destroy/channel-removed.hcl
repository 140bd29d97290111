format_version = 1
description    = <<-TEXT
  A notification channel is taken out of its alert policy and of the configuration in one edit.
  Today it is destroyed while the policy still names it, which the cloud refuses.
TEXT

step {
  resource "google_monitoring_notification_channel" "pager" { display_name = "Pager" }
  resource "google_monitoring_alert_policy" "latency" {
    notification_channels = [google_monitoring_notification_channel.pager.name]
  }
}

step {
  remove = ["google_monitoring_notification_channel.pager"]
  edit "google_monitoring_alert_policy.latency" { notification_channels = [] }
}

expect "terraform" "opentofu" {
  order = ["destroy *.pager", "update *.latency"]
}

expect "update-before-destroy" "update-before-removal" "cbd-on-removal" "pulumi" "cloudformation" {
  order = ["update *.latency", "destroy *.pager"]
}

expect "split-update" "split-update-always" {
  order = ["detach *.latency", "destroy *.pager", "update *.latency"]
}

expect "terraform" "opentofu" {
  run {
    fails    = ["succeeds", "converges"]
    message  = "in use by google_monitoring_alert_policy.latency"
    schedule = ["destroy *.pager"]
  }
}

expect "update-before-destroy" "update-before-removal" "cbd-on-removal" "split-update" "split-update-always" "pulumi" "cloudformation" {
  run { holds = ["succeeds", "converges"] }
}
