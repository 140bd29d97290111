semantics "decide-nodes" {
  extends     = "terraform"
  description = "Each block is split into plan and decide, and readers wait for plan alone."
  insert "drop-cyclic-triggers" { before = "select-targets" }
  replace "replace-triggered-by" { with = "split-decide" }
}
