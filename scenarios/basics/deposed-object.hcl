format_version = 1
description    = <<-TEXT
  A create fails after it has deposed the old object. The next plan replaces the tainted one and
  clears both away, once the server has moved.
TEXT

step {
  resource "terraform_data" "network" {
    triggers_replace = "10.0.0.0/16"
    lifecycle { create_before_destroy = true }
  }
  resource "terraform_data" "server" { input = terraform_data.network.id }
}

step {
  may_fail = true
  edit "terraform_data.network" {
    triggers_replace = "10.1.0.0/16"
    provisioner "local-exec" { command = "exit 1" }
  }
}

step {
  edit "terraform_data.network" { provisioner = null }
}

expect "terraform" "opentofu" {
  order = ["create *.network", "update *.server", "destroy *.network (deposed)"]
}
