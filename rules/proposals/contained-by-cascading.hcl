semantics "contained-by-cascading" {
  extends     = "contained-by"
  description = "As contained-by, and the inherited flag cascades to dependencies."
  replace "inherit-cbd-from-container" { with = "inherit-cbd-from-container-and-cascade" }
}

# One rule, since a dependency that gains the flag may be a container too.
rule "inherit-cbd-from-container-and-cascade" {
  phase       = "order"
  description = "A replacement takes create_before_destroy from that of its container, and its dependencies follow."
  repeat      = 1000

  match {
    nodes = [part, whole]
    when = [
      part.action == "replace",
      whole.action == "replace",
      names(part, "contained_by", whole) || names(part, "identified_by", whole),
      refers_to(part, whole),
    ]
    then = [spread("cbd", whole, part)]
  }

  match {
    nodes = [part, dependency]
    when = [
      part.action == "replace" && part.cbd,
      exists(whole,
        whole.action == "replace" && whole.cbd,
        names(part, "contained_by", whole) || names(part, "identified_by", whole),
        refers_to(part, whole),
      ),
      depends_on(part, dependency),
      !dependency.cbd,
    ]
    then = [set(dependency, "cbd", part)]
  }
}
