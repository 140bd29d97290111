semantics "no-cascade" {
  extends     = "terraform"
  description = "create_before_destroy does not cascade to dependencies."
  remove      = ["cascade-cbd"]
}
