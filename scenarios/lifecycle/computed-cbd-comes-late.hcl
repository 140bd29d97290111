format_version = 1
description    = <<-TEXT
  The fleet's create_before_destroy reads the template, so the template's replacement is planned
  before the flag is known. lifecycle-computed plans it again, the other way round. If what is
  planned must stay, the apply has a cycle.
TEXT

type "example_template" { forces_replacement = ["image"] }
type "example_fleet" { forces_replacement = ["template"] }

step {
  resource "example_template" "web" {
    image   = "1"
    rolling = true
  }
  resource "example_fleet" "web" {
    template = example_template.web.id
    lifecycle { create_before_destroy = example_template.web.rolling }
  }
}

step {
  edit "example_template.web" { image = "2" }
}

expect "terraform" "opentofu" {
  step           = 1
  ignore_opt_ins = false
  result         = "refused"
}

expect "lifecycle-static" {
  step    = 1
  result  = "refused"
  message = "not known before planning"
}

expect "lifecycle-computed" {
  order = ["create *_template.web", "create *_fleet.web", "destroy *_fleet.web", "destroy *_template.web"]
}

expect "lifecycle-computed-one-pass" {
  result = "cycle"
}
