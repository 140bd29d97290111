semantics "contained-by" {
  extends     = "terraform"
  description = "With contained_by = X, an object that is replaced along with X takes create_before_destroy from it."
  opt_ins     = { contained_by = "reference", identified_by = "unvaried" }
  insert "check-containers" { after = "cascade-cbd" }
  insert "inherit-cbd-from-container" { before = "split-replace" }
}

rule "check-containers" {
  phase       = "config"
  description = "Warns of a container that is not referred to directly."

  match {
    nodes = [part]
    when = [
      exists(whole, names(part, "contained_by", whole), !refers_to(part, whole)) ||
      exists(whole, names(part, "identified_by", whole), !refers_to(part, whole)),
    ]
    then = [warn(part, "it does not refer directly to its container, so the opt-in has no effect")]
  }
}

# In the phase "order", so that the flag lasts for this plan and is not kept in the state.
rule "inherit-cbd-from-container" {
  phase       = "order"
  description = "A replacement takes create_before_destroy from the replacement of its container."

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
}
