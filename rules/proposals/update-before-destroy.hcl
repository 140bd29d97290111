semantics "update-before-destroy" {
  extends     = "terraform"
  description = "An object is updated before what it depended on is destroyed."
  insert "update-before-destroy" { after = "reverse-cbd" }
}

rule "update-before-destroy" {
  phase       = "order"
  description = "Reverses each edge from a destroy to the update of a dependent."
  reason      = "a dependent is updated before what it used is destroyed"

  match {
    edges = { wait = [old, user] }
    when = [
      old.action == "destroy",
      user.action == "update",
      depends_on(user, old),
    ]
    then = [reverse(wait)]
  }
}
