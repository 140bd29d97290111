format_version = 1
description    = <<-TEXT
  A block is renamed with no moved block. Terraform lets the old and the new object race. The
  others always create first: no gap, but a unique name always clashes.
TEXT

step {
  resource "aws_s3_bucket" "logs" { bucket = "example-logs" }
}

step {
  remove = ["aws_s3_bucket.logs"]
  resource "aws_s3_bucket" "audit" { bucket = "example-logs" }
}

expect "terraform" "opentofu" {
  unordered = ["create *.audit", "destroy *.logs"]
}

expect "pulumi" "cloudformation" {
  order = ["create *.audit", "destroy *.logs"]
}
