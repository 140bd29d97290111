format_version = 1
description    = <<-TEXT
  A backend service with a unique name is replaced under a URL map. Today it is destroyed while in
  use. Putting the update first closes a cycle, since the update needs the new service.
TEXT

step {
  resource "google_compute_region_backend_service" "web" {
    name                  = "web"
    load_balancing_scheme = "INTERNAL_MANAGED"
  }
  resource "google_compute_region_url_map" "site" {
    default_service = google_compute_region_backend_service.web.id
  }
}

step {
  edit "google_compute_region_backend_service.web" { load_balancing_scheme = "EXTERNAL_MANAGED" }
}

expect "terraform" "opentofu" "update-before-removal" "cbd-on-removal" {
  order = ["destroy *.web", "create *.web", "update *.site"]
}

expect "update-before-destroy" {
  result   = "cycle"
  in_cycle = ["*"]
}

expect "split-update" "split-update-always" {
  order = ["detach *.site", "destroy *.web", "create *.web", "update *.site"]
}

simulation {
  service "site" { needs = ["*.site", "*.web"] }
}

expect "terraform" "opentofu" "update-before-removal" "cbd-on-removal" {
  run {
    fails   = ["succeeds"]
    message = "in use by google_compute_region_url_map.site"
  }
}

expect "split-update" "split-update-always" {
  run {
    fails    = ["available"]
    schedule = ["detach *.site"]
    holds    = ["succeeds", "converges"]
  }
}

expect "pulumi" "cloudformation" {
  run {
    fails   = ["succeeds"]
    message = "it duplicates the old"
  }
}
