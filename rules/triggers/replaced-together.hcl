semantics "replaced-together" {
  extends     = "terraform"
  description = "As replaced-with, but both ways. The opt-in may also be spelled replaced_together."
  opt_ins     = { replaced_with = "list", replaced_together = "unvaried" }
  insert "replace-both-ways" { before = "replace-triggered-by" }
  insert "replace-together" { before = "replace-triggered-by" }
  insert "settle-groups" { after = "replace-triggered-by" }
}
