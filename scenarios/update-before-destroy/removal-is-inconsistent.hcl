format_version = 1
description    = <<-TEXT
  The same destroy and update go one way when the channel is replaced, and the other way when it
  is removed.
TEXT

step {
  resource "terraform_data" "channel" {
    count            = var.channels
    triggers_replace = var.kind
  }
  resource "terraform_data" "policy" { input = terraform_data.channel[*].id }
  variables = { channels = 1, kind = "email" }
}

step { variables = { kind = "pager" } }
step { variables = { channels = 0 } }

expect "terraform" "update-before-removal" "cbd-on-removal" {
  step  = 2
  order = ["destroy *.channel", "update *.policy"]
}

expect "terraform" {
  order = ["destroy *.channel", "update *.policy"]
}

expect "update-before-removal" "cbd-on-removal" {
  order = ["update *.policy", "destroy *.channel"]
}
