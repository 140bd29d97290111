format_version = 1
description    = <<-TEXT
  One output lists two create_before_destroy certificates, and both are replaced. If one create
  fails, the output is skipped, and names the other's old object, which is destroyed.
TEXT

step {
  resource "terraform_data" "certificate" {
    count            = 2
    triggers_replace = "first"
    lifecycle { create_before_destroy = true }
  }
  output "certificates" { value = terraform_data.certificate[*].id }
  output "first" { value = terraform_data.certificate[0].id }
}

step {
  edit "terraform_data.certificate" { triggers_replace = "second" }
}

simulation { fail = ["create terraform_data.certificate[1]"] }

expect "terraform" "output-on-create" "output-after-destroy" {
  run {
    fails       = ["fresh-outputs"]
    message     = "fails, output.certificates names"
    stale_after = [1]
  }
}

expect "eager-values" "eager-affected-values" {
  run { holds = ["fresh-outputs"] }
}

# The create that succeeded is rolled back.
expect "cloudformation" {
  run { holds = ["fresh-outputs", "leaks-nothing", "converges"] }
}
