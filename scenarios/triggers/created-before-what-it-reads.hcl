format_version = 1
description    = <<-TEXT
  on-creation-of puts a block before what it names. If the block also reads that, the cycle is
  back.
TEXT

type "example_record" { updates_in_place = ["*"] }

step {
  resource "hcloud_server" "machine" { image = "debian-11" }
  resource "example_record" "host" { address = hcloud_server.machine.ipv4_address }
}

step {
  edit "example_record.host" {
    lifecycle { replace_triggered_by_creation_of = [hcloud_server.machine] }
  }
  edit "hcloud_server.machine" { image = "debian-12" }
}

expect "terraform" {
  actions = { "*.host" = "update" }
}

expect "on-creation-of" {
  result = "config-cycle"
}
