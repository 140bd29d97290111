format_version = 1
description    = <<-TEXT
  The secret is written to disk, and the machine reads the file after a timer, so there is no
  reference and the trigger is allowed. But the trigger puts the new secret after the new
  machine, and the timer is replaced in every plan.
TEXT

step {
  resource "terraform_data" "secret" {
    provisioner "local-exec" { command = "echo write the secret to a file" }
    lifecycle { replace_triggered_by = [hcloud_server.machine] }
  }
  resource "terraform_data" "timer" {
    triggers_replace = timestamp()
    provisioner "local-exec" { command = "echo wait" }
  }
  resource "hcloud_server" "machine" {
    image      = "debian-11"
    depends_on = [terraform_data.timer]
    provisioner "local-exec" { command = "echo read the file" }
  }
}

step {}

step {
  edit "hcloud_server.machine" { image = "debian-12" }
}

expect "terraform" "opentofu" {
  step    = 2
  actions = { "*.timer" = "replace", "*.secret" = "none", "*.machine" = "none" }
}

expect "terraform" "opentofu" "isolate-groups" {
  order = ["create *.timer", "create *.machine", "create *.secret"]
}

# Here the trigger orders nothing, so the secret and the timer race.
expect "typed-dependencies" {
  unordered = ["create *.secret", "create *.machine"]
}
