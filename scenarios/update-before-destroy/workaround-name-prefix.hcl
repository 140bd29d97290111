format_version = 1
description    = <<-TEXT
  A workaround: with a generated name, two templates can exist at once, so create_before_destroy
  lets the group move before the old one goes.
TEXT

step {
  resource "google_compute_instance_template" "web" {
    name_prefix  = "web-"
    machine_type = "e2-small"
    lifecycle { create_before_destroy = true }
  }
  resource "google_compute_instance_group_manager" "fleet" {
    version { instance_template = google_compute_instance_template.web.id }
  }
}

step {
  edit "google_compute_instance_template.web" { machine_type = "e2-medium" }
}

expect "terraform" "opentofu" {
  order = ["create *.web", "update *.fleet", "destroy *.web"]
}

simulation {
  service "fleet" { needs = ["*.fleet", "*.web"] }
}

expect "terraform" "opentofu" {
  run { holds = ["succeeds", "available"] }
}
