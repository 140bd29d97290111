format_version = 1
description    = <<-TEXT
  A workaround: the group's name comes from its rules, so any change makes a new group. Both can
  then be create_before_destroy, and no rule is ever a duplicate.
TEXT

step {
  resource "aws_security_group" "web" { name = "web-${md5(jsonencode(var.ranges))}" }
  resource "aws_security_group_rule" "allow" {
    security_group_id = aws_security_group.web.id
    cidr_blocks       = var.ranges
    lifecycle { create_before_destroy = true }
  }
  resource "aws_instance" "server" { vpc_security_group_ids = [aws_security_group.web.id] }
  variables = { ranges = ["10.0.0.0/24"] }
}

step { variables = { ranges = ["10.0.0.0/24", "10.0.1.0/24"] } }

expect "terraform" "opentofu" {
  order = [
    ["create *.web", "create *.allow", "destroy *.allow", "destroy *.web"],
    ["create *.web", "update *.server", "destroy *.web"],
  ]
  # The server may still move before the new group has its rule.
  unordered = ["create *.allow", "update *.server"]
}

simulation {
  service "traffic" { needs = ["*.web", "*.allow", "*.server"] }
}

expect "terraform" "opentofu" {
  run {
    fails    = ["available"]
    schedule = ["create *.web", "update *.server"]
    holds    = ["succeeds"]
  }
}
