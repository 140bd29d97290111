format_version = 1
description    = <<-TEXT
  A server is destroyed, and the create of its successor fails. The output waits for that create, so
  even today it goes on naming a server that is gone. Only evaluating at each write cures this.
TEXT

step {
  resource "terraform_data" "server" { triggers_replace = "small" }
  locals { server = terraform_data.server.id }
  output "server" { value = local.server }
  output "region" { value = "north" }
}

step {
  edit "terraform_data.server" { triggers_replace = "large" }
}

expect "terraform" "opentofu" "output-on-create" "output-after-destroy" {
  run {
    fails       = ["fresh-outputs"]
    message     = "after create terraform_data.server fails"
    schedule    = ["destroy *.server", "create *.server"]
    evaluations = 3
  }
}

expect "eager-values" {
  run {
    holds       = ["fresh-outputs"]
    evaluations = 9
  }
}

expect "eager-affected-values" {
  run {
    holds       = ["fresh-outputs"]
    evaluations = 7
  }
}

# It creates first, so a failure leaves the old server current.
expect "cloudformation" {
  run { holds = ["fresh-outputs"] }
}
