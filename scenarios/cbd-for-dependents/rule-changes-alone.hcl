format_version = 1
description    = <<-TEXT
  Only a rule changes, and its two versions overlap. The group refuses a duplicate, so the old
  rule must go first. Spreading the flag to all dependents gets this wrong.
TEXT

step {
  resource "aws_security_group" "web" {
    name = "web"
    lifecycle { create_before_destroy = true }
  }
  resource "aws_security_group_rule" "allow" {
    security_group_id = aws_security_group.web.id
    cidr_blocks       = ["10.0.0.0/24"]
    lifecycle { contained_by = aws_security_group.web }
  }
}

step {
  edit "aws_security_group_rule.allow" { cidr_blocks = ["10.0.0.0/24", "10.0.1.0/24"] }
}

expect "terraform" "opentofu" "contained-by" "contained-by-cascading" "cbd-inherited" "cbd-inherited-cascading" {
  order      = ["destroy *.allow", "create *.allow"]
  no_destroy = ["*.web"]
}

expect "cbd-downstream" "pulumi" "cloudformation" {
  order = ["create *.allow", "destroy *.allow"]
}

expect "terraform" "opentofu" "contained-by" "contained-by-cascading" "cbd-inherited" "cbd-inherited-cascading" {
  run { holds = ["succeeds"] }
}

expect "cbd-downstream" "pulumi" "cloudformation" {
  run {
    fails   = ["succeeds"]
    message = "it duplicates the old"
  }
}
