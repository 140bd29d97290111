semantics "lifecycle-static" {
  extends     = "terraform"
  description = "prevent_destroy and create_before_destroy may use variables and locals that are known before planning."
  opt_ins     = { prevent_destroy = "unvaried", create_before_destroy = "unvaried" }
  insert "refer-from-lifecycle" { before = "select-targets" }
  insert "evaluate-static-lifecycle" { before = "prevent-destroy" }
}
