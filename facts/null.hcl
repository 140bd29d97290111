# hashicorp/null 3.3
format_version = 1

type "null_resource" {
  arguments          = ["triggers"]
  forces_replacement = ["triggers"]
  computed           = ["id"]
}
