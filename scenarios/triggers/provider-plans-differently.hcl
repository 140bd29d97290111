format_version = 1
description    = <<-TEXT
  The token's provider plans another serial number each time that it is asked. No two rounds of
  replan agree, so it gives up. The rows that count forced blocks, and compare no values, finish.
TEXT

type "example_token" { unstable = ["serial"] }

step {
  resource "example_token" "join" {
    lifecycle { replace_triggered_by = [hcloud_server.machine] }
  }
  resource "hcloud_server" "machine" {
    image     = "debian-11"
    user_data = example_token.join.serial
  }
}

step {
  edit "hcloud_server.machine" { image = "debian-12" }
}

expect "terraform" "opentofu" "decide-nodes-strict" {
  step   = 1
  result = "config-cycle"
}

expect "replan" {
  result  = "refused"
  message = "planning does not settle"
}

expect "replan-while-forcing" "back-propagate" "isolate-groups" "typed-dependencies" {
  order = ["destroy *.machine", "destroy *.join", "create *.join", "create *.machine"]
}
