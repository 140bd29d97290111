format_version = 1
description    = <<-TEXT
  A server waits for the rules before it moves to the new group. Today the old rules still go first.
  With the flag on the rules, the server's group has all of them at every moment.
TEXT

step {
  resource "aws_security_group" "web" {
    name = "web-1"
    lifecycle { create_before_destroy = true }
  }
  resource "aws_security_group_rule" "allow" {
    count             = 2
    security_group_id = aws_security_group.web.id
    from_port         = [80, 443][count.index]
    lifecycle { contained_by = aws_security_group.web }
  }
  resource "aws_instance" "server" {
    vpc_security_group_ids = [aws_security_group.web.id]
    depends_on             = [aws_security_group_rule.allow]
  }
}

step {
  edit "aws_security_group.web" { name = "web-2" }
}

simulation {
  service "traffic" { needs = ["*.server", "*.web", "*.allow"] }
}

expect "terraform" "opentofu" {
  run {
    fails    = ["available"]
    schedule = ["destroy *.allow"]
    holds    = ["succeeds"]
  }
}

expect "contained-by" "contained-by-cascading" "cbd-inherited" "cbd-inherited-cascading" "cbd-downstream" "pulumi" "cloudformation" {
  run { holds = ["succeeds", "available", "converges"] }
}
