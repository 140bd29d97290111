semantics "isolate-groups" {
  extends     = "terraform"
  description = "Blocks whose triggers form a cycle are planned together, to the least fixed point."
  insert "drop-cyclic-triggers" { before = "select-targets" }
  insert "watch-dropped-triggers" { before = "replace-triggered-by" }
  insert "settle-groups" { after = "replace-triggered-by" }
}
