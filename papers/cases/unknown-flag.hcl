format_version = 1
description    = "A first plan, in which a database's protection follows from what only the apply gives."

type "example_database" { forces_replacement = ["engine"] }
type "example_project" {
  values = { tier = "paid" }
}

step {
  resource "example_project" "shop" {}
  resource "example_database" "main" {
    engine = "14"
    lifecycle { prevent_destroy = example_project.shop.tier == "paid" }
  }
  resource "terraform_data" "schema" { input = example_database.main.id }
}
