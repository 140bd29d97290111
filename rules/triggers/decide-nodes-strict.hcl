semantics "decide-nodes-strict" {
  extends     = "decide-nodes"
  description = "Each block is split into plan and decide, and readers wait for decide."
  insert "readers-wait-for-decide" { after = "split-decide" }
}
