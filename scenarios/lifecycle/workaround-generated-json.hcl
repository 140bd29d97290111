format_version = 1
description    = <<-TEXT
  A script writes the configuration as JSON, with the flag as a literal. That protects (step 2),
  until the script leaves the block out (step 3).
TEXT

step {
  file "generated.tf.json" {
    text = <<-JSON
      {"resource": {"terraform_data": {"database": {
        "triggers_replace": "14", "lifecycle": {"prevent_destroy": true}}}}}
    JSON
  }
}

step {
  may_fail = true
  file "generated.tf.json" {
    text = <<-JSON
      {"resource": {"terraform_data": {"database": {
        "triggers_replace": "15", "lifecycle": {"prevent_destroy": true}}}}}
    JSON
  }
}

step {
  file "generated.tf.json" { text = "{}" }
}

expect "terraform" "opentofu" {
  step   = 2
  result = "refused"
}

expect "terraform" "opentofu" {
  actions = { "*.database" = "destroy" }
}

expect "stored-prevent-destroy" {
  result  = "refused"
  message = "was last applied with prevent_destroy"
}
