semantics "output-on-create" {
  extends     = "terraform"
  description = "An output waits for creates, updates and reads alone, as it does today."
}
