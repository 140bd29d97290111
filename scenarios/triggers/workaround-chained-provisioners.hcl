format_version = 1
description    = <<-TEXT
  Each machine's set-up block fetches the login and then uses it. There is no cycle, but the
  login is fetched once for each machine.
TEXT

step {
  resource "hcloud_server" "machine" {
    count = 2
    image = "debian-11"
  }
  resource "terraform_data" "setup" {
    count            = 2
    triggers_replace = hcloud_server.machine[count.index].id
    provisioner "local-exec" { command = "echo fetch the login" }
    provisioner "local-exec" { command = "echo configure the machine" }
  }
}

step {
  edit "hcloud_server.machine" { image = "debian-12" }
}

expect "terraform" "opentofu" {
  actions = { "*.setup[0]" = "replace", "*.setup[1]" = "replace" }
  order   = ["create *.machine", "create *.setup"]
}
