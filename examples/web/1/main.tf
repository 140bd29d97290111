# A small web service, written with terraform_data so that it runs with no provider.
locals {
  cidr = "10.0.0.0/16"
}

resource "terraform_data" "network" {
  triggers_replace = local.cidr
}

resource "terraform_data" "subnet" {
  count            = 2
  triggers_replace = terraform_data.network.id
}

resource "terraform_data" "server" {
  triggers_replace = terraform_data.subnet[*].id

  lifecycle {
    create_before_destroy = true
  }
}

resource "terraform_data" "dns" {
  input = terraform_data.server.id
}
