format_version = 1
description    = <<-TEXT
  An unlinked backend service is destroyed after its URL map has moved on, with no flag that
  cascades. Terraform itself refuses the argument.
TEXT

step {
  resource "google_compute_region_backend_service" "web" {
    name = "web-blue"
    lifecycle { unlinked = true }
  }
  resource "google_compute_region_url_map" "site" {
    default_service = google_compute_region_backend_service.web.id
  }
}

step {
  edit "google_compute_region_backend_service.web" { name = "web-green" }
}

expect "terraform" {
  order = ["destroy *.web", "create *.web", "update *.site"]
}

expect "terraform" {
  step           = 1
  ignore_opt_ins = false
  result         = "refused"
  message        = "unlinked"
}

expect "unlinked-replace" {
  order = ["create *.web", "update *.site", "destroy *.web"]
}

simulation {
  service "site" { needs = ["*.site", "*.web"] }
}

expect "terraform" {
  run {
    fails   = ["succeeds"]
    message = "in use"
  }
}

expect "unlinked-replace" {
  run { holds = ["succeeds", "available"] }
}
