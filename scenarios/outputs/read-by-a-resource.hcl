format_version = 1
description    = <<-TEXT
  A listener reads the certificate through a module's output. If that output waits for the old
  certificate's destroy, which waits for the listener's update, there is a cycle.
TEXT

step {
  module "certificate" {
    source = "./certificate"
    body   = "first"
  }
  resource "terraform_data" "listener" { input = module.certificate.id }

  file "certificate/main.tf" {
    variable "body" {}
    resource "terraform_data" "this" {
      triggers_replace = var.body
      lifecycle { create_before_destroy = true }
    }
    output "id" { value = terraform_data.this.id }
  }
}

step {
  edit "module.certificate" { body = "second" }
}

expect "output-after-destroy" {
  result   = "cycle"
  in_cycle = ["destroy *.this", "update *.listener"]
}

expect "terraform" "opentofu" "output-on-create" "eager-values" "eager-affected-values" {
  order = ["create *.this", "update *.listener", "destroy *.this"]
  run { holds = ["succeeds", "converges"] }
}
