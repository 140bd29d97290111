semantics "on-creation-of" {
  extends     = "terraform"
  description = "With replace_triggered_by_creation_of = [X], an object is replaced in each plan that creates X, and before X."
  opt_ins     = { replace_triggered_by_creation_of = "list" }
  insert "create-before-watched" { before = "select-targets" }
  insert "replace-on-creation" { before = "replace-triggered-by" }
  insert "settle-groups" { after = "replace-triggered-by" }
}
