semantics "split-update-guarded" {
  extends     = "split-update"
  description = "As split-update, but with no detach that would close a cycle, or that no destroy needs."
  insert "drop-idle-detaches" { after = "reverse-cbd" }
  insert "drop-cyclic-detaches" { after = "reverse-cbd" }
}

rule "drop-idle-detaches" {
  phase       = "order"
  description = "Removes a detach if a later rule has taken away every destroy that called for it."

  match {
    nodes = [detach]
    when = [
      detach.verb == "detach",
      !exists(old, depends_on(detach, old), old.action == "destroy" && !old.cbd && !old.deposed),
    ]
    then = [remove(detach)]
  }
}

# All go at once, so the result depends on no order of matches, and any cycle that is left is one
# that terraform has too.
rule "drop-cyclic-detaches" {
  phase       = "order"
  description = "Removes each detach that lies on a cycle."

  match {
    nodes = [detach]
    when  = [detach.verb == "detach", detach.on_cycle]
    then  = [warn(detach, "it is not detached first, since that would close a cycle"), remove(detach)]
  }
}
