semantics "replaced-with" {
  extends     = "terraform"
  description = "With replaced_with = [X], an object is replaced whenever X is, and nothing is ordered."
  opt_ins     = { replaced_with = "list" }
  insert "replace-with" { before = "replace-triggered-by" }
  insert "settle-groups" { after = "replace-triggered-by" }
}
