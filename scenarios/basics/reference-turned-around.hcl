format_version = 1
description    = <<-TEXT
  Neither version has a cycle, but the edit between them does: the state still holds the old
  direction.
TEXT

step {
  resource "terraform_data" "primary" { triggers_replace = "first" }
  resource "terraform_data" "standby" { triggers_replace = terraform_data.primary.id }
}

step {
  edit "terraform_data.primary" { triggers_replace = terraform_data.standby.id }
  edit "terraform_data.standby" { triggers_replace = "second" }
}

expect "terraform" "opentofu" {
  result   = "cycle"
  in_cycle = ["destroy *"]
}
