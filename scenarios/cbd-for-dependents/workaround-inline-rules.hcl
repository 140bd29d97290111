format_version = 1
description    = <<-TEXT
  A workaround: rules inside the group change in place, and are already there when a new group is.
TEXT

step {
  resource "aws_security_group" "web" {
    name = "web-1"
    ingress { from_port = var.port }
    lifecycle { create_before_destroy = true }
  }
  resource "aws_instance" "server" { vpc_security_group_ids = [aws_security_group.web.id] }
  variables = { port = 80 }
}

step { variables = { port = 443 } }

step {
  edit "aws_security_group.web" { name = "web-2" }
}

expect "terraform" "opentofu" {
  step    = 2
  actions = { "*.web" = "update", "*.server" = "none" }
}

expect "terraform" "opentofu" {
  order = ["create *.web", "update *.server", "destroy *.web"]
}

simulation {
  service "traffic" { needs = ["*.web", "*.server"] }
}

expect "terraform" "opentofu" {
  run { holds = ["succeeds", "available"] }
}
