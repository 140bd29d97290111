format_version = 1
description    = <<-TEXT
  A create_before_destroy security group is renamed. Today its rules are destroyed first, so
  traffic stops until the new ones exist. Wanted: the new group and rules first.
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
}

step {
  edit "aws_security_group.web" { name = "web-2" }
}

expect "terraform" "opentofu" {
  order = ["destroy *.allow", "create *.web", "create *.allow", "destroy *.web"]
}

expect "contained-by" "contained-by-cascading" "cbd-inherited" "cbd-inherited-cascading" "cbd-downstream" {
  order = [
    ["create *.web", "create *.allow[0]", "destroy *.allow[0]", "destroy *.web"],
    ["create *.web", "create *.allow[1]", "destroy *.allow[1]", "destroy *.web"],
  ]
}

simulation {
  service "traffic" { needs = ["*.allow"] }
}

expect "terraform" "opentofu" {
  run {
    fails    = ["available"]
    schedule = ["destroy *.allow"]
    holds    = ["succeeds"]
  }
}

expect "contained-by" "contained-by-cascading" "cbd-inherited" "cbd-inherited-cascading" "cbd-downstream" {
  run { holds = ["succeeds", "available", "converges"] }

  # Each rule always exists, but one old rule may go before the other new one comes, and then
  # neither group is whole. security-group-with-server.hcl closes that gap.
  run {
    service "one group" { needs = ["*.web", "*.allow"] }
    fails    = ["available"]
    schedule = ["create *.web", "create *.allow", "destroy *.allow"]
  }
}
