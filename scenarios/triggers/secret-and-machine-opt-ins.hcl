format_version = 1
description    = <<-TEXT
  The secret and machine, with each proposed opt-in in place of the trigger. Today's engines know
  none of them, so the new machine gets the used secret.
TEXT

step {
  resource "random_password" "secret" {
    length = 24
    lifecycle {
      replace_triggered_by_creation_of = [hcloud_server.machine]
      replaced_with                    = [hcloud_server.machine]
      needed_for_creation              = [hcloud_server.machine]
    }
  }
  resource "hcloud_server" "machine" {
    image     = "debian-11"
    user_data = random_password.secret.result
  }
}

step {
  edit "hcloud_server.machine" { image = "debian-12" }
}

step {}

expect "terraform" {
  step    = 2
  actions = { "*.secret" = "none", "*.machine" = "replace" }
}

expect "terraform" {
  step           = 1
  ignore_opt_ins = false
  result         = "refused"
}

expect "on-creation-of" "replaced-with" "replaced-together" {
  step    = 2
  actions = { "*.secret" = "replace", "*.machine" = "replace" }
  order   = ["destroy *.machine", "destroy *.secret", "create *.secret", "create *.machine"]
}

expect "needed-for-creation" {
  step  = 1
  order = ["create *.secret", "create *.machine", "destroy *.secret"]
}

expect "needed-for-creation" {
  step  = 2
  order = ["destroy *.machine", "create *.secret", "create *.machine", "destroy *.secret"]
}

expect "on-creation-of" "replaced-with" "replaced-together" "needed-for-creation" {
  empty = true
}
