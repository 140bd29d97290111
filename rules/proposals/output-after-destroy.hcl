semantics "output-after-destroy" {
  extends     = "terraform"
  description = "As in early Terraform, an output waits for both halves of a replacement."
  insert "output-after-destroy" { after = "reverse-cbd" }
}
