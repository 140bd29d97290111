format_version = 1
description    = <<-TEXT
  A create_before_destroy certificate is replaced, and the old one cannot be destroyed, since a load
  balancer elsewhere uses it. An output that waits for that destroy keeps naming the old
  certificate, until a second run, which fails in the same way, writes it.
TEXT

type "aws_iam_server_certificate" {
  forces_replacement = ["certificate_body", "name", "name_prefix"]
  computed           = ["arn", "name"]
}

step {
  resource "aws_iam_server_certificate" "site" {
    name_prefix      = "site-"
    certificate_body = "first"
    lifecycle { create_before_destroy = true }
  }
  output "certificate" { value = aws_iam_server_certificate.site.id }
  output "region" { value = "north" }
}

step {
  edit "aws_iam_server_certificate.site" { certificate_body = "second" }
}

simulation {
  fail         = ["destroy aws_iam_server_certificate.site"]
  failing_runs = 2
}

expect "output-after-destroy" {
  run {
    fails       = ["fresh-outputs"]
    message     = "output.certificate names an object that is no longer current"
    schedule    = ["create *.site", "destroy *.site"]
    stale_after = [1]
    holds       = ["succeeds", "converges", "leaks-nothing"]
    evaluations = 1
  }
}

expect "terraform" "opentofu" "output-on-create" {
  run {
    holds       = ["fresh-outputs", "converges"]
    stale_after = []
    evaluations = 2
  }
}

expect "eager-values" {
  run {
    holds       = ["fresh-outputs"]
    evaluations = 4
  }
}

expect "eager-affected-values" {
  run {
    holds       = ["fresh-outputs"]
    evaluations = 3
  }
}

# The update counts as complete, and nothing knows of the old certificate any more.
expect "cloudformation" {
  run {
    fails = ["leaks-nothing"]
    holds = ["fresh-outputs", "converges"]
  }
}
