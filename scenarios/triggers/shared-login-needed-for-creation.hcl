format_version = 1
description    = <<-TEXT
  One login serves to set up any number of machines, which wait for it and keep no copy. One
  machine is replaced and one added: the login is fetched once, and destroyed after both.
TEXT

step {
  variables = { images = ["debian-11", "debian-11"] }
  resource "terraform_data" "login" {
    provisioner "local-exec" { command = "echo fetch the login" }
    lifecycle { needed_for_creation = [hcloud_server.machine] }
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

expect "needed-for-creation" {
  actions = { "*[0]" = "none", "*[1]" = "replace", "*[2]" = "create" }
  order   = ["create *.login", "create *.machine", "destroy *.login"]
}
