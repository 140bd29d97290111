format_version = 1
description    = <<-TEXT
  A variable turns create_before_destroy on. It is known before planning, so it cascades to the
  template as a literal does.
TEXT

type "example_template" { forces_replacement = ["image"] }
type "example_fleet" { forces_replacement = ["template"] }

step {
  variables = { rolling = false }
  resource "example_template" "web" { image = "1" }
  resource "example_fleet" "web" {
    template = example_template.web.id
    lifecycle { create_before_destroy = var.rolling }
  }
}

step {
  edit "example_template.web" { image = "2" }
}

step {
  variables = { rolling = true }
  edit "example_template.web" { image = "3" }
}

expect "terraform" "opentofu" {
  step           = 1
  ignore_opt_ins = false
  result         = "refused"
}

expect "lifecycle-static" "lifecycle-computed" {
  step  = 2
  order = ["destroy *_fleet.web", "destroy *_template.web", "create *_template.web", "create *_fleet.web"]
}

expect "lifecycle-static" "lifecycle-computed" "lifecycle-computed-one-pass" {
  order = ["create *_template.web", "create *_fleet.web", "destroy *_fleet.web", "destroy *_template.web"]
}
