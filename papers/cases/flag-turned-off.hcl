format_version = 1
description    = "Variables turn create_before_destroy off and the count to 0, while the template is replaced."

type "example_template" { forces_replacement = ["image"] }
type "example_fleet" { forces_replacement = ["template"] }

step {
  resource "example_template" "web" { image = var.image }
  resource "example_fleet" "web" {
    count    = var.size
    template = example_template.web.id
    lifecycle { create_before_destroy = var.rolling }
  }
  variables = { image = "1", size = 1, rolling = true }
}

step { variables = { image = "2", size = 0, rolling = false } }
