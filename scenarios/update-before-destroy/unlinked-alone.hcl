format_version = 1
description    = <<-TEXT
  With no dependent to order them, an unlinked destroy and create race, and a unique name clashes
  only some of the time.
TEXT

step {
  resource "google_compute_address" "front" {
    name         = "front"
    address_type = "EXTERNAL"
    lifecycle { unlinked = true }
  }
}

step {
  edit "google_compute_address.front" { address_type = "INTERNAL" }
}

expect "terraform" {
  order = ["destroy *", "create *"]
}

expect "unlinked-replace" {
  unordered = ["destroy *", "create *"]
}

expect "terraform" {
  run { holds = ["succeeds"] }
}

expect "unlinked-replace" {
  run {
    fails    = ["succeeds"]
    message  = "it duplicates the old"
    schedule = ["create *"]
  }
}
