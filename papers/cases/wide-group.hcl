format_version = 1
description    = "A secret and its machine, among many objects that do not change."

step {
  resource "random_password" "secret" {
    length = 24
    lifecycle { replace_triggered_by = [hcloud_server.machine] }
  }
  resource "hcloud_server" "machine" {
    image     = "debian-11"
    user_data = random_password.secret.result
  }
  resource "terraform_data" "bystander" { count = 200 }
}

step {
  edit "hcloud_server.machine" { image = "debian-12" }
}
