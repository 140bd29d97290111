format_version = 1
description    = <<-TEXT
  A replacement inside a module is ordered through the module's variable and output.
TEXT

step {
  resource "terraform_data" "network" { triggers_replace = var.range }
  module "tier" {
    source   = "./tier"
    for_each = toset(["web", "jobs"])
    network  = terraform_data.network.id
  }
  resource "terraform_data" "record" { input = module.tier["web"].server }

  file "tier/main.tf" {
    variable "network" {}
    resource "terraform_data" "server" { triggers_replace = var.network }
    output "server" { value = terraform_data.server.id }
  }
  variables = { range = "10.0.0.0/16" }
}

step { variables = { range = "10.1.0.0/16" } }

expect "terraform" "opentofu" {
  order = ["destroy module.tier.*", "destroy *.network", "create *.network", "create module.tier.*", "update *"]
}
