# The types that are built into the engines.
format_version = 1

type "terraform_data" {
  arguments          = ["input", "triggers_replace"]
  forces_replacement = ["triggers_replace"]
  computed           = ["id"]
  copies             = { output = "input" }
  any_type           = ["input", "output", "triggers_replace"]
}

data "terraform_remote_state" {
  arguments = ["backend", "config", "defaults", "workspace"]
  computed  = ["outputs"]
  any_type  = ["config", "defaults", "outputs"]
}
