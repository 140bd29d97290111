# The fleet is removed in the same edit that replaces its image.
resource "terraform_data" "image" {
  triggers_replace = "v2"
}
