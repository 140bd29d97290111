format_version = 1
description    = "A backend service with a unique name is replaced under a URL map, and asks to be deleted first."

step {
  resource "google_compute_region_backend_service" "web" {
    name                  = "web"
    load_balancing_scheme = "INTERNAL_MANAGED"
    lifecycle {
      delete_before_replace = true
      delete_then_create    = true
    }
  }
  resource "google_compute_region_url_map" "site" {
    default_service = google_compute_region_backend_service.web.id
  }
}

step {
  edit "google_compute_region_backend_service.web" { load_balancing_scheme = "EXTERNAL_MANAGED" }
}
