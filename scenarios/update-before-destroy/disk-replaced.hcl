format_version = 1
description    = <<-TEXT
  A disk that can attach only once is replaced under its machine. Terraform destroys it while it
  is attached, and this works only because the provider detaches the disk by itself.
TEXT

step {
  resource "google_compute_disk" "store" {
    name = "store"
    type = "pd-standard"
  }
  resource "google_compute_instance" "database" {
    name = "database"
    attached_disk { source = google_compute_disk.store.id }
  }
}

step {
  edit "google_compute_disk.store" { type = "pd-ssd" }
}

expect "terraform" "opentofu" {
  order      = ["destroy *.store", "create *.store", "update *.database"]
  no_destroy = ["*.database"]
}

expect "split-update" {
  order      = ["detach *.database", "destroy *.store", "create *.store", "update *.database"]
  no_destroy = ["*.database"]
}

simulation {
  service "database" { needs = ["*.database", "*.store"] }
}

expect "terraform" "opentofu" {
  run {
    fails    = ["available"]
    schedule = ["destroy *.store"]
    holds    = ["succeeds"]
  }
}

expect "split-update" {
  run {
    fails    = ["available"]
    schedule = ["detach *.database"]
    holds    = ["succeeds"]
  }
}
