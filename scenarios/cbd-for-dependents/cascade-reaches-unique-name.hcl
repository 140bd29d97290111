format_version = 1
description    = <<-TEXT
  A bucket's name is unique, so it must be destroyed first. The cascade from a contained rule that
  depends on it turns that round, though nobody asked it of the bucket.
TEXT

step {
  resource "aws_s3_bucket" "flow_logs" { bucket = "example-flow-logs" }
  resource "aws_security_group" "web" {
    name_prefix = "web-"
    lifecycle { create_before_destroy = true }
  }
  resource "aws_security_group_rule" "allow" {
    security_group_id = aws_security_group.web.id
    depends_on        = [aws_s3_bucket.flow_logs]
    lifecycle { contained_by = aws_security_group.web }
  }
}

step { flags = ["-replace=aws_s3_bucket.flow_logs"] }
step { flags = ["-replace=aws_s3_bucket.flow_logs", "-replace=aws_security_group.web"] }

expect "terraform" "contained-by-cascading" "cbd-inherited-cascading" {
  step  = 2
  order = ["destroy *.flow_logs", "create *.flow_logs"]
}

expect "terraform" {
  order = ["destroy *.flow_logs", "create *.flow_logs"]
}

expect "contained-by-cascading" "cbd-inherited-cascading" {
  order = ["create *.flow_logs", "destroy *.flow_logs"]
}

expect "terraform" {
  run { holds = ["succeeds"] }
}

expect "contained-by-cascading" "cbd-inherited-cascading" {
  run {
    fails   = ["succeeds"]
    message = "it duplicates the old aws_s3_bucket.flow_logs"
  }
}
