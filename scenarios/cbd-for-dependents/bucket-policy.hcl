format_version = 1
description    = <<-TEXT
  A bucket's policy is part of the bucket, as a rule is of its group. identified_by says so by
  naming the container's id.
TEXT

step {
  resource "aws_s3_bucket" "site" {
    bucket_prefix = "site-blue-"
    lifecycle { create_before_destroy = true }
  }
  resource "aws_s3_bucket_policy" "readers" {
    bucket = aws_s3_bucket.site.id
    lifecycle { identified_by = aws_s3_bucket.site.id }
  }
}

step {
  edit "aws_s3_bucket.site" { bucket_prefix = "site-green-" }
}

expect "terraform" "opentofu" {
  order = ["destroy *.readers", "create *.site", "create *.readers", "destroy *.site"]
}

expect "contained-by" "contained-by-cascading" {
  order = ["create *.site", "create *.readers", "destroy *.readers", "destroy *.site"]
}

simulation {
  service "site" { needs = ["*.site", "*.readers"] }
}

expect "terraform" "opentofu" {
  run {
    fails    = ["available"]
    schedule = ["destroy *.readers"]
  }
}

expect "contained-by" "contained-by-cascading" {
  run { holds = ["succeeds", "available"] }
}
