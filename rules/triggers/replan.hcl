semantics "replan" {
  extends     = "terraform"
  description = "Everything is planned again with the triggered blocks forced, until nothing changes."
  insert "drop-cyclic-triggers" { before = "select-targets" }
  insert "replan" { after = "replace-triggered-by" }
}
