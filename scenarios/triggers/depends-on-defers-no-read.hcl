format_version = 1
description    = <<-TEXT
  A data source waits, by depends_on, for a block that is updated. Today its read is put off, and
  the machine that uses it is replaced for nothing. As an edge of time, it is read at once.
TEXT

step {
  resource "terraform_data" "account" { input = "1" }
  data "terraform_remote_state" "images" {
    backend    = "local"
    config     = { path = "images.tfstate" }
    depends_on = [terraform_data.account]
  }
  resource "hcloud_server" "machine" { image = data.terraform_remote_state.images.outputs.base }
  file "images.tfstate" {
    text = <<-JSON
      {"version": 4, "outputs": {"base": {"value": "debian-11", "type": "string"}}}
    JSON
  }
}

step {
  edit "terraform_data.account" { input = "2" }
}

expect "terraform" "opentofu" {
  actions = { "data.*" = "read", "*.machine" = "replace" }
}

expect "typed-dependencies" {
  actions = { "*.account" = "update", "data.*" = "none", "*.machine" = "none" }
}
