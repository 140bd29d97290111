# Declares every proposed opt-in, and adds no rule. Combined with a semantics, it lets that one run a
# scenario that was written for another.
semantics "inert-opt-ins" {
  extends     = "terraform"
  description = "Accepts every proposed opt-in, and gives none a meaning."
  opt_ins = [
    "contained_by", "delete_before_replace", "delete_then_create", "deleted_with", "identified_by",
    "needed_for_creation", "replace_triggered_by_creation_of", "replaced_with", "retain_on_delete", "unlinked",
  ]
}
