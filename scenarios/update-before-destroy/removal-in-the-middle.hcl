format_version = 1
description    = <<-TEXT
  A cache between a network and a site is removed while the network is replaced. If its destroy
  waits for the site's update, which waits for the new network, there is a cycle.
TEXT

step {
  resource "terraform_data" "network" { triggers_replace = "10.0.0.0/16" }
  resource "terraform_data" "cache" { input = terraform_data.network.id }
  resource "terraform_data" "site" { input = terraform_data.cache.id }
}

step {
  remove = ["terraform_data.cache"]
  edit "terraform_data.network" { triggers_replace = "10.1.0.0/16" }
  edit "terraform_data.site" { input = terraform_data.network.id }
}

expect "terraform" "opentofu" {
  order = ["destroy *.cache", "destroy *.network", "create *.network", "update *.site"]
}

expect "update-before-removal" "update-before-destroy" "cbd-on-removal" {
  result   = "cycle"
  in_cycle = ["destroy *.cache", "update *.site"]
}

expect "split-update" {
  order = ["detach *.site", "destroy *.cache", "destroy *.network", "create *.network", "update *.site"]
}
