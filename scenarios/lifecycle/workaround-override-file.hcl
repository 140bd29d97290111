format_version = 1
description    = <<-TEXT
  An override file, which one stage has and another lacks, sets the flag. It can turn protection
  off (step 2) as well as on (step 3), but only in the folder that holds the block.
TEXT

step {
  resource "terraform_data" "database" {
    triggers_replace = "14"
    lifecycle { prevent_destroy = true }
  }
}

step {
  edit "terraform_data.database" { triggers_replace = "15" }
  file "stage_override.tf" {
    resource "terraform_data" "database" {
      lifecycle { prevent_destroy = false }
    }
  }
}

step {
  edit "terraform_data.database" {
    triggers_replace = "16"
    lifecycle { prevent_destroy = false }
  }
  file "stage_override.tf" {
    edit "terraform_data.database" {
      lifecycle { prevent_destroy = true }
    }
  }
}

expect "terraform" "opentofu" {
  step    = 2
  actions = { "*.database" = "replace" }
}

expect "terraform" "opentofu" {
  result  = "refused"
  message = "terraform_data.database has prevent_destroy"
}
