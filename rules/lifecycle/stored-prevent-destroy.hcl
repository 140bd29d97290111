semantics "stored-prevent-destroy" {
  extends     = "terraform"
  description = "The state keeps prevent_destroy, so removing a block does not remove its protection."
  insert "protect-orphans" { after = "prevent-destroy" }
  insert "store-prevent-destroy" { after = "store-cbd" }
}
