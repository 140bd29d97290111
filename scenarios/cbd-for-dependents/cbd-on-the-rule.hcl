format_version = 1
description    = <<-TEXT
  Plain create_before_destroy on the rule gives the wanted order when the group is replaced, and a
  duplicate rule when only the rule changes.
TEXT

step {
  resource "aws_security_group" "web" { name = "web-1" }
  resource "aws_security_group_rule" "allow" {
    security_group_id = aws_security_group.web.id
    cidr_blocks       = ["10.0.0.0/24"]
    lifecycle { create_before_destroy = true }
  }
}

step {
  edit "aws_security_group.web" { name = "web-2" }
}

step {
  edit "aws_security_group_rule.allow" { cidr_blocks = ["10.0.0.0/24", "10.0.1.0/24"] }
}

expect "terraform" "opentofu" {
  step  = 2
  order = ["create *.web", "create *.allow", "destroy *.allow", "destroy *.web"]
}

expect "terraform" "opentofu" {
  order = ["create *.allow", "destroy *.allow"]
}

simulation {
  service "traffic" { needs = ["*.web", "*.allow"] }
}

expect "terraform" "opentofu" {
  step = 2
  run { holds = ["succeeds", "available"] }
}

expect "terraform" "opentofu" {
  run {
    fails    = ["succeeds", "converges"]
    message  = "it duplicates the old aws_security_group_rule.allow"
    schedule = ["create *.allow"]
  }
}
