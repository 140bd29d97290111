semantics "cbd-inherited" {
  extends     = "terraform"
  description = "What is replaced along with a create_before_destroy block that it refers to is create_before_destroy too."
  insert "inherit-cbd" { before = "split-replace" }
}

# In the phase "order", so that the flag lasts for this plan and is not kept in the state.
rule "inherit-cbd" {
  phase       = "order"
  description = "A replacement takes create_before_destroy from a replacement that it refers to directly."

  match {
    nodes = [part, whole]
    when = [
      part.action == "replace",
      whole.action == "replace",
      refers_to(part, whole),
    ]
    then = [spread("cbd", whole, part)]
  }
}
