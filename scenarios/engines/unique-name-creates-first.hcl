format_version = 1
description    = <<-TEXT
  An address with a unique name is replaced. Terraform frees the name first. Engines that create
  first clash with it, unless they are told.
TEXT

step {
  resource "google_compute_address" "plain" { address_type = var.kind }
  resource "google_compute_address" "told" {
    address_type = var.kind
    lifecycle {
      delete_before_replace = true
      delete_then_create    = true
    }
  }
  variables = { kind = "EXTERNAL" }
}

step { variables = { kind = "INTERNAL" } }

expect "terraform" "opentofu" {
  order = [["destroy *.plain", "create *.plain"], ["destroy *.told", "create *.told"]]
}

expect "pulumi" "cloudformation" {
  order = [["create *.plain", "destroy *.plain"], ["destroy *.told", "create *.told"]]
}
