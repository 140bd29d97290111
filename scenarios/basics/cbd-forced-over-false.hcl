format_version = 1
description    = "An explicit create_before_destroy = false does not stop the cascade."

step {
  resource "terraform_data" "network" {
    triggers_replace = "10.0.0.0/16"
    lifecycle { create_before_destroy = false }
  }
  resource "terraform_data" "server" {
    depends_on = [terraform_data.network]
    lifecycle { create_before_destroy = true }
  }
}

step {
  edit "terraform_data.network" { triggers_replace = "10.1.0.0/16" }
}

expect "terraform" "opentofu" {
  actions = { "*.server" = "none" }
  order   = ["create *.network", "destroy *.network"]
}

expect "no-cascade" {
  order = ["destroy *.network", "create *.network"]
}
