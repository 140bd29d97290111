format_version = 1
description    = <<-TEXT
  Pulumi does not follow depends_on when it deletes first, so the old job outlives the network
  that it needs.
TEXT

step {
  resource "terraform_data" "network" {
    triggers_replace = var.edition
    lifecycle { delete_before_replace = true }
  }
  resource "terraform_data" "job" {
    triggers_replace = var.edition
    depends_on       = [terraform_data.network]
  }
  variables = { edition = 1 }
}

step { variables = { edition = 2 } }

expect "terraform" {
  order = ["destroy *.job", "destroy *.network", "create *.network", "create *.job"]
}

expect "pulumi" {
  order = ["destroy *.network", "create *.network", "create *.job", "destroy *.job"]
}
