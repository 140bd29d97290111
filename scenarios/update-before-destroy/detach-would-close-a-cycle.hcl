format_version = 1
description    = <<-TEXT
  A reference is turned around, so each block counts as a dependent of the other. A detach and a
  destroy would wait for each other. The guarded row leaves the detach out.
TEXT

step {
  resource "terraform_data" "a" { input = 1 }
  resource "terraform_data" "b" {
    triggers_replace = 1
    depends_on       = [terraform_data.a]
  }
}

step {
  resource "terraform_data" "a" {
    input      = 2
    depends_on = [terraform_data.b]
  }
  resource "terraform_data" "b" { triggers_replace = 2 }
}

expect "split-update" {
  result   = "cycle"
  in_cycle = ["detach *.a", "destroy *.b"]
}

expect "terraform" "split-update-guarded" {
  snapshot = [
    "create terraform_data.b -> update terraform_data.a",
    "destroy terraform_data.b -> create terraform_data.b",
  ]
}
