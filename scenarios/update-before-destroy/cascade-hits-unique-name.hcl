format_version = 1
description    = <<-TEXT
  create_before_destroy on a template cascades to a disk, whose name is unique, so the new disk
  would clash with the old. With no cascade the disk goes first.
TEXT

step {
  resource "google_compute_disk" "shared" {
    name = "shared"
    type = "pd-standard"
  }
  resource "google_compute_instance_template" "web" {
    name_prefix = "web-"
    disk { source = google_compute_disk.shared.name }
    lifecycle { create_before_destroy = true }
  }
}

step {
  edit "google_compute_disk.shared" { type = "pd-ssd" }
}

expect "terraform" "opentofu" {
  actions = { "*.web" = "none" }
  order   = ["create *.shared", "destroy *.shared"]
}

expect "no-cascade" {
  order = ["destroy *.shared", "create *.shared"]
}

expect "terraform" "opentofu" {
  run {
    fails    = ["succeeds"]
    message  = "it duplicates the old google_compute_disk.shared"
    schedule = ["create *.shared"]
  }
}

expect "no-cascade" {
  run { holds = ["succeeds"] }
}
