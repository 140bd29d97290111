format_version = 1
description    = <<-TEXT
  A workaround: replace_triggered_by turns the update of the URL map into a replacement, whose
  destroy comes first. The map is gone meanwhile.
TEXT

step {
  resource "google_compute_region_backend_service" "web" {
    name                  = "web"
    load_balancing_scheme = "INTERNAL_MANAGED"
  }
  resource "google_compute_region_url_map" "site" {
    default_service = google_compute_region_backend_service.web.id
    lifecycle { replace_triggered_by = [google_compute_region_backend_service.web.id] }
  }
}

step {
  edit "google_compute_region_backend_service.web" { load_balancing_scheme = "EXTERNAL_MANAGED" }
}

expect "terraform" "opentofu" {
  actions = { "*" = "replace" }
  order   = ["destroy *.site", "destroy *.web", "create *.web", "create *.site"]
}

simulation {
  service "site" { needs = ["*.site", "*.web"] }
}

expect "terraform" "opentofu" {
  run {
    fails    = ["available"]
    schedule = ["destroy *.site"]
    holds    = ["succeeds"]
  }
}
