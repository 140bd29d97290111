# Some types of the hashicorp/google provider.
format_version = 1

type "google_compute_address" {
  forces_replacement = ["address", "address_type", "name", "region", "subnetwork"]
  computed           = ["address", "region", "self_link", "subnetwork"]
}

type "google_compute_disk" {
  forces_replacement = ["image", "name", "snapshot", "type", "zone"]
  updates_in_place   = ["labels"]
  computed           = ["self_link", "zone"]
}

type "google_compute_instance" {
  forces_replacement = ["metadata_startup_script", "name", "zone"]
  updates_in_place   = ["attached_disk", "labels", "machine_type", "metadata", "tags"]
  computed           = ["instance_id", "self_link", "zone"]
}

type "google_compute_instance_group_manager" {
  forces_replacement = ["base_instance_name", "name", "zone"]
  updates_in_place   = ["target_size", "version"]
  computed           = ["instance_group", "self_link", "target_size", "zone"]
  not_text           = ["target_size"]
}

type "google_compute_instance_template" {
  forces_replacement = ["disk", "machine_type", "metadata", "name", "name_prefix", "network_interface"]
  updates_in_place   = ["labels"]
  computed           = ["name", "name_prefix", "self_link"]
}

type "google_compute_region_backend_service" {
  forces_replacement = ["load_balancing_scheme", "name", "region"]
  updates_in_place   = ["backend", "description", "health_checks"]
  computed           = ["region", "self_link"]
}

type "google_compute_region_url_map" {
  forces_replacement = ["name", "region"]
  updates_in_place   = ["default_service", "description", "host_rule", "path_matcher"]
  computed           = ["region", "self_link"]
}

type "google_monitoring_alert_policy" {
  updates_in_place = ["combiner", "conditions", "display_name", "enabled", "notification_channels"]
  computed         = ["name"]
}

type "google_monitoring_notification_channel" {
  forces_replacement = ["project"]
  updates_in_place   = ["description", "display_name", "enabled", "labels"]
  computed           = ["name", "project"]
}
