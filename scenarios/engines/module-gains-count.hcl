format_version = 1
description    = <<-TEXT
  A module call gains a count. OpenTofu moves its objects to the first instance; Terraform
  destroys and creates them.
TEXT

step {
  module "tier" { source = "./tier" }
  file "tier/main.tf" {
    resource "terraform_data" "server" {}
  }
}

step {
  edit "module.tier" { count = 1 }
}

expect "terraform" {
  snapshot = ["create module.tier[0].terraform_data.server", "destroy module.tier.terraform_data.server"]
}

expect "opentofu" {
  empty = true
}
