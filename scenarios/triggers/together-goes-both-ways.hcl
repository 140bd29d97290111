format_version = 1
description    = <<-TEXT
  A licence is tied to a machine that does not read it. When the licence is replaced,
  replaced-together takes the machine along. Neither row orders the two.
TEXT

type "example_licence" { forces_replacement = ["tier"] }

step {
  resource "example_licence" "seat" {
    tier = "basic"
    lifecycle { replaced_with = [hcloud_server.machine] }
  }
  resource "hcloud_server" "machine" { image = "debian-11" }
}

step {
  edit "example_licence.seat" { tier = "plus" }
}

step {
  edit "hcloud_server.machine" { image = "debian-12" }
}

expect "terraform" "replaced-with" {
  step    = 2
  actions = { "*.seat" = "replace", "*.machine" = "none" }
}

expect "replaced-together" {
  step    = 2
  actions = { "*.seat" = "replace", "*.machine" = "replace" }
}

expect "replaced-with" "replaced-together" {
  actions   = { "*.seat" = "replace", "*.machine" = "replace" }
  unordered = ["* *.seat", "* *.machine"]
}
