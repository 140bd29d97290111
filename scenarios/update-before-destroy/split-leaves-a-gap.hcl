format_version = 1
description    = <<-TEXT
  A URL map moves to a new backend service, and the old one is removed. A split update detaches
  before the new service exists, so the site points at nothing. A reordered update leaves no gap.
TEXT

step {
  resource "google_compute_region_backend_service" "blue" { name = "blue" }
  resource "google_compute_region_url_map" "site" {
    default_service = google_compute_region_backend_service.blue.id
  }
}

step {
  remove = ["google_compute_region_backend_service.blue"]
  resource "google_compute_region_backend_service" "green" { name = "green" }
  edit "google_compute_region_url_map.site" {
    default_service = google_compute_region_backend_service.green.id
  }
}

expect "terraform" "opentofu" {
  order = [["destroy *.blue", "update *.site"], ["create *.green", "update *.site"]]
}

expect "update-before-destroy" "update-before-removal" {
  order = ["create *.green", "update *.site", "destroy *.blue"]
}

expect "split-update" "split-update-always" {
  order = [["detach *.site", "destroy *.blue"], ["detach *.site", "create *.green", "update *.site"]]
}

simulation {
  service "site" { needs = ["*.site", "google_compute_region_backend_service.*"] }
}

expect "terraform" "opentofu" {
  run {
    fails   = ["succeeds"]
    message = "in use"
  }
}

expect "update-before-destroy" "update-before-removal" "cbd-on-removal" {
  run { holds = ["succeeds", "available"] }
}

expect "split-update" "split-update-always" {
  run {
    fails    = ["available"]
    schedule = ["detach *.site"]
    holds    = ["succeeds"]
  }
}
