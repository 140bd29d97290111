semantics "eager-values" {
  extends     = "terraform"
  description = "Every local, variable and output is evaluated again at each write of the state."
  insert "evaluate-all-values" {}
}
