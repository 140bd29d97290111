format_version = 1
description    = <<-TEXT
  In each instance of a module, a build server registers with a runner's token, which reaches it
  through a local. Replacing one server renews its own token and leaves the other alone.
TEXT

type "example_runner" {
  forces_replacement = ["pool"]
  computed           = ["token"]
}

step {
  variables = { images = { small = "debian-11", large = "debian-11" } }
  module "runners" {
    source   = "./runner"
    for_each = var.images
    image    = each.value
  }
  file "runner/main.tf" {
    variable "image" {}
    resource "example_runner" "this" {
      pool = "builds"
      lifecycle { replace_triggered_by = [hcloud_server.this] }
    }
    locals { boot_script = "register ${example_runner.this.token}" }
    resource "hcloud_server" "this" {
      image     = var.image
      user_data = local.boot_script
    }
  }
}

step {
  variables = { images = { small = "debian-11", large = "debian-12" } }
}

expect "terraform" "opentofu" "decide-nodes-strict" {
  step   = 1
  result = "config-cycle"
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" {
  actions = { "module.runners[\"large\"].*" = "replace", "module.runners[\"small\"].*" = "none" }
  order   = ["destroy *.hcloud_server.this", "create *.example_runner.this", "create *.hcloud_server.this"]
}

type "hcloud_server" {
  link "user_data" { single_use = true }
}

expect "isolate-groups" "back-propagate" "replan" "replan-while-forcing" "typed-dependencies" {
  run { holds = ["succeeds"] }
}
