format_version = 1
description    = <<-TEXT
  A machine with a fixed address names the group but is not part of it. Inheriting with no opt-in
  creates its successor while the address is taken; the opt-in leaves it alone.
TEXT

step {
  resource "aws_security_group" "web" {
    name = "web-1"
    lifecycle { create_before_destroy = true }
  }
  resource "aws_instance" "gateway" {
    private_ip      = "10.0.0.10"
    security_groups = [aws_security_group.web.name]
  }
}

step {
  edit "aws_security_group.web" { name = "web-2" }
}

expect "terraform" "opentofu" "contained-by" "contained-by-cascading" {
  order = ["destroy *.gateway", "create *.gateway"]
}

expect "cbd-inherited" "cbd-inherited-cascading" "cbd-downstream" {
  order = ["create *.gateway", "destroy *.gateway"]
}

type "aws_instance" {
  unique { arguments = ["private_ip"] }
}

expect "terraform" "contained-by" "contained-by-cascading" {
  run { holds = ["succeeds"] }
}

expect "cbd-inherited" "cbd-inherited-cascading" "cbd-downstream" {
  run {
    fails   = ["succeeds"]
    message = "it duplicates the old aws_instance.gateway"
  }
}
