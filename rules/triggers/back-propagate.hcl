semantics "back-propagate" {
  extends     = "terraform"
  description = "When a trigger changes a block that is already planned, its dependents are planned again."
  insert "drop-cyclic-triggers" { before = "select-targets" }
  insert "back-propagate" { after = "replace-triggered-by" }
}
