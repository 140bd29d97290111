# Between applies the state keeps a record of the destroyed object, marked stored_spent. Its readers
# go on seeing the value that they were made with, so they have no difference to plan.
semantics "needed-for-creation" {
  extends     = "terraform"
  description = "With needed_for_creation = [USERS], an object exists only while one of them is created."
  opt_ins     = { needed_for_creation = "list" }
  insert "create-before-users" { before = "select-targets" }
  insert "make-only-for-users" { before = "replace-triggered-by" }
  insert "settle-groups" { after = "replace-triggered-by" }
  insert "store-spent" {}
  insert "skip-spent-destroys" { before = "split-replace" }
  insert "destroy-after-users" {}
  insert "discard-objects" {}
}
