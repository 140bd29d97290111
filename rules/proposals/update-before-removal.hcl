semantics "update-before-removal" {
  extends     = "terraform"
  description = "An object is updated before what it depended on is destroyed for good."
  insert "update-before-removal" { after = "reverse-cbd" }
}

rule "update-before-removal" {
  phase       = "order"
  description = "Reverses each edge from a destroy that replaces nothing to the update of a dependent."
  reason      = "a dependent is updated before what it used is removed"

  match {
    edges = { wait = [old, user] }
    when = [
      old.action == "destroy",
      !old.replacing,
      user.action == "update",
      depends_on(user, old),
    ]
    then = [reverse(wait)]
  }
}
