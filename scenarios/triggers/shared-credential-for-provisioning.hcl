format_version = 1
description    = <<-TEXT
  One login is fetched for setting up any number of machines, which wait for it and keep no copy.
  One machine is replaced and one added: the login is fetched once, and the third machine stays.
TEXT

step {
  variables = { images = ["debian-11", "debian-11"] }
  resource "terraform_data" "login" {
    provisioner "local-exec" { command = "echo fetch the login" }
    lifecycle {
      replace_triggered_by_creation_of = [hcloud_server.machine]
      needed_for_creation              = [hcloud_server.machine]
    }
  }
  resource "hcloud_server" "machine" {
    count      = length(var.images)
    image      = var.images[count.index]
    depends_on = [terraform_data.login]
  }
}

step {
  variables = { images = ["debian-11", "debian-12", "debian-12"] }
}

expect "terraform" {
  actions = { "*.login" = "none", "*[0]" = "none", "*[1]" = "replace", "*[2]" = "create" }
}

expect "on-creation-of" {
  actions = { "*.login" = "replace", "*[0]" = "none", "*[1]" = "replace", "*[2]" = "create" }
  order   = ["destroy *.login", "create *.login", "create *.machine"]
}

expect "needed-for-creation" {
  actions = { "*[0]" = "none" }
  order   = ["create *.login", "create *.machine", "destroy *.login"]
}
