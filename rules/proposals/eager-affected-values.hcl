semantics "eager-affected-values" {
  extends     = "terraform"
  description = "Each write of the state evaluates again the values that it can affect."
  insert "evaluate-affected-values" {}
}
