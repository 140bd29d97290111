format_version = 1
description    = <<-TEXT
  A rule is create_before_destroy, and its group is replaced whenever the rule is, so the two
  versions of the rule never meet. That trigger is a cycle today.
TEXT

step {
  resource "aws_security_group" "web" {
    name_prefix = "web-"
    lifecycle { replace_triggered_by = [aws_security_group_rule.allow] }
  }
  resource "aws_security_group_rule" "allow" {
    security_group_id = aws_security_group.web.id
    cidr_blocks       = ["10.0.0.0/24"]
    lifecycle { create_before_destroy = true }
  }
  resource "aws_instance" "server" {
    vpc_security_group_ids = [aws_security_group.web.id]
    depends_on             = [aws_security_group_rule.allow]
  }
}

step {
  edit "aws_security_group_rule.allow" { cidr_blocks = ["10.0.0.0/24", "10.0.1.0/24"] }
}

simulation {
  service "traffic" { needs = ["*.server", "*.web", "*.allow"] }
}

expect "terraform" "opentofu" {
  step   = 1
  result = "config-cycle"
}

expect "isolate-groups" "split-update+isolate-groups" {
  order = ["create *.web", "create *.allow", "update *.server", "destroy *.allow", "destroy *.web"]
  run { holds = ["succeeds", "available", "converges"] }
}
