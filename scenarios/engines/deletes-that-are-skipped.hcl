format_version = 1
description    = <<-TEXT
  Pulumi makes no call to delete what goes with its container anyway, or what is to be kept.
TEXT

step {
  resource "aws_security_group" "web" { name = "web" }
  resource "aws_security_group_rule" "allow" {
    security_group_id = aws_security_group.web.id
    lifecycle { deleted_with = aws_security_group.web }
  }
  resource "aws_s3_bucket" "archive" {
    bucket = "example-archive"
    lifecycle { retain_on_delete = true }
  }
}

step { flags = ["-destroy"] }

expect "terraform" {
  actions = { "*" = "destroy" }
  order   = ["destroy *.allow", "destroy *.web"]
}

expect "pulumi" {
  order      = ["forget *.allow", "destroy *.web"]
  no_destroy = ["*.allow", "*.archive"]
}
