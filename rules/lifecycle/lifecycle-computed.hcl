semantics "lifecycle-computed" {
  extends     = "terraform"
  description = "prevent_destroy and create_before_destroy may use any value; an unknown one defers the block and its dependents."
  opt_ins     = { prevent_destroy = "unvaried", create_before_destroy = "unvaried" }
  insert "refer-from-lifecycle" { before = "select-targets" }
  insert "evaluate-computed-lifecycle" { before = "prevent-destroy" }
  insert "replan-for-late-cbd" { before = "prevent-destroy" }
}
