format_version = 1
description    = <<-TEXT
  The rule also reads an address range that is replaced and is not create_before_destroy. An
  inherited flag then makes a cycle, unless it cascades.
TEXT

step {
  resource "aws_vpc_ipv4_cidr_block_association" "office" { cidr_block = "10.${var.edition}.0.0/16" }
  resource "aws_security_group" "web" {
    name = "web-${var.edition}"
    lifecycle { create_before_destroy = true }
  }
  resource "aws_security_group_rule" "allow" {
    security_group_id = aws_security_group.web.id
    cidr_blocks       = [aws_vpc_ipv4_cidr_block_association.office.cidr_block]
    lifecycle { contained_by = aws_security_group.web }
  }
  variables = { edition = 1 }
}

step { variables = { edition = 2 } }

expect "terraform" "opentofu" {
  order = ["destroy *.allow", "destroy *.office", "create *.office", "create *.allow", "destroy *.web"]
}

expect "contained-by" "cbd-inherited" {
  result   = "cycle"
  in_cycle = ["* *.allow", "* *.office"]
}

expect "contained-by-cascading" "cbd-inherited-cascading" "cbd-downstream" {
  order = ["create *.office", "create *.allow", "destroy *.allow", "destroy *.office"]
}
