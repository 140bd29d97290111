format_version = 1
description    = <<-TEXT
  create_before_destroy on a call is meant for the server. It also reaches the disk beside it,
  and cascades out of the module to the network.
TEXT

type "example_network" { forces_replacement = ["range"] }
type "example_server" { forces_replacement = ["network"] }
type "example_disk" { forces_replacement = ["network"] }

step {
  resource "example_network" "main" { range = "10.0.0.0/16" }
  module "app" {
    source  = "./app"
    network = example_network.main.id
    lifecycle { create_before_destroy = true }
  }
  file "app/main.tf" {
    variable "network" {}
    resource "example_server" "this" { network = var.network }
    resource "example_disk" "this" { network = var.network }
  }
}

step {
  edit "example_network.main" { range = "10.1.0.0/16" }
}

expect "terraform" "opentofu" {
  step           = 1
  ignore_opt_ins = false
  result         = "refused"
}

expect "module-lifecycle" {
  order = [
    ["create *.main", "create *_server.this", "destroy *_server.this", "destroy *.main"],
    ["create *_disk.this", "destroy *_disk.this"],
  ]
}
