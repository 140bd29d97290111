format_version = 1
description    = <<-TEXT
  A network must be deleted first. Pulumi first deletes the dependent that the loss would replace,
  but not one that is only updated. CloudFormation deletes neither first.
TEXT

step {
  resource "terraform_data" "network" {
    triggers_replace = "10.0.0.0/16"
    lifecycle {
      delete_before_replace = true
      delete_then_create    = true
    }
  }
  resource "terraform_data" "server" { triggers_replace = terraform_data.network.id }
  resource "terraform_data" "monitor" { input = terraform_data.network.id }
}

step {
  edit "terraform_data.network" { triggers_replace = "10.1.0.0/16" }
}

expect "terraform" "pulumi" {
  order      = ["destroy *.server", "destroy *.network", "create *.network", "update *.monitor"]
  no_destroy = ["*.monitor"]
}

expect "cloudformation" {
  order = ["destroy *.network", "create *.network", "create *.server", "destroy *.server"]
}
