semantics "cbd-inherited-cascading" {
  extends     = "cbd-inherited"
  description = "As cbd-inherited, and the inherited flag cascades to dependencies."
  replace "inherit-cbd" { with = "inherit-cbd-and-cascade" }
}

# One rule, since a dependency that gains the flag may pass it on to other replacements.
rule "inherit-cbd-and-cascade" {
  phase       = "order"
  description = "A replacement takes create_before_destroy from one that it refers to directly, and its dependencies follow."
  repeat      = 1000

  match {
    nodes = [part, whole]
    when = [
      part.action == "replace",
      whole.action == "replace",
      refers_to(part, whole),
    ]
    then = [spread("cbd", whole, part)]
  }

  match {
    nodes = [part, dependency]
    when = [
      part.action == "replace" && part.cbd,
      exists(whole, whole.action == "replace", whole.cbd, refers_to(part, whole)),
      depends_on(part, dependency),
      !dependency.cbd,
    ]
    then = [set(dependency, "cbd", part)]
  }
}
