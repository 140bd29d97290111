resource "terraform_data" "image" {
  triggers_replace = "v1"
}

resource "terraform_data" "fleet" {
  input = terraform_data.image.id

  lifecycle {
    create_before_destroy = true
  }
}
