semantics "pulumi" {
  extends     = "terraform"
  description = "A model of Pulumi: creates and updates, then deletes in waves."
  opt_ins     = { delete_before_replace = "flag", deleted_with = "unvaried", retain_on_delete = "unvaried" }
  remove      = ["cascade-cbd", "destroy-before-dependent-makers"]
  insert "store-retain-on-delete" {}
  insert "create-first" { before = "split-replace" }
  insert "delete-before-replace" { after = "split-replace" }
  replace "destroy-dependents-first" { with = "delete-in-waves" }
  insert "skip-deletes" { after = "reverse-cbd" }
}

rule "store-retain-on-delete" {
  phase       = "store"
  description = "Keeps retain_on_delete in the state, so that it outlasts its block."
  flags       = ["stored_retain_on_delete"]

  match {
    nodes = [object]
    when  = [object.object, opt_in(object, "retain_on_delete")]
    then  = [set(object, "stored_retain_on_delete")]
  }

  match {
    nodes = [object]
    when  = [object.object && object.configured, !opt_in(object, "retain_on_delete")]
    then  = [clear(object, "stored_retain_on_delete")]
  }
}

rule "skip-deletes" {
  phase       = "order"
  description = "A destroy becomes a forget with retain_on_delete, or with deleted_with = X when X goes too."
  flags       = ["stored_retain_on_delete"]

  match {
    nodes = [old]
    when = [
      old.action == "destroy",
      old.stored_retain_on_delete ||
      exists(owner, owner.action == "destroy" && !owner.deposed, names(old, "deleted_with", owner)),
    ]
    then = [become(old, "forget")]
  }
}
