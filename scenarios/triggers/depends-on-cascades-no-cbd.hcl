format_version = 1
description    = <<-TEXT
  A create_before_destroy block waits for another by depends_on, and both are replaced. As an
  edge of time it still orders them, and without the cascade that is a cycle.
TEXT

step {
  variables = { release = "1" }
  resource "terraform_data" "network" { triggers_replace = var.release }
  resource "terraform_data" "service" {
    triggers_replace = var.release
    depends_on       = [terraform_data.network]
    lifecycle { create_before_destroy = true }
  }
}

step {
  variables = { release = "2" }
}

expect "terraform" "opentofu" {
  order = ["create *.network", "create *.service", "destroy *.service", "destroy *.network"]
}

expect "typed-dependencies" {
  result = "cycle"
}
