semantics "split-update-always" {
  extends     = "terraform"
  description = "Every update of an object with a dependency first detaches."
  insert "split-update-always" { after = "split-replace" }
  insert "detach-links" {}
}

rule "split-update-always" {
  phase       = "order"
  description = "An update that is not create_before_destroy gets a detach before it, if it has a dependency."
  reason      = "an object is detached before the rest of its update"

  match {
    nodes = [user]
    when = [
      user.action == "update",
      !user.cbd,
      user.has_dependencies,
    ]
    new  = { detach = split(user, "detach") }
    then = [set(detach, "ender"), connect(detach, user)]
  }
}
