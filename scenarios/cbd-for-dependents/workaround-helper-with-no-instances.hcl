format_version = 1
description    = <<-TEXT
  A workaround that fails: a create_before_destroy helper, switched on only when the group
  changes. Even with a count of 0 it forces the flag on the rule.
TEXT

step {
  resource "aws_security_group" "web" { name = "web" }
  resource "aws_security_group_rule" "allow" {
    security_group_id = aws_security_group.web.id
    cidr_blocks       = ["10.0.0.0/24"]
  }
  resource "null_resource" "helper" {
    count      = 0
    depends_on = [aws_security_group_rule.allow]
    lifecycle { create_before_destroy = true }
  }
}

step {
  edit "aws_security_group_rule.allow" { cidr_blocks = ["10.0.0.0/24", "10.0.1.0/24"] }
}

expect "terraform" "opentofu" {
  order = ["create *.allow", "destroy *.allow"]
}

expect "cascade-live-only" "no-cascade" {
  order = ["destroy *.allow", "create *.allow"]
}

expect "terraform" "opentofu" {
  run {
    fails   = ["succeeds"]
    message = "it duplicates the old"
  }
}

expect "cascade-live-only" "no-cascade" {
  run { holds = ["succeeds"] }
}
