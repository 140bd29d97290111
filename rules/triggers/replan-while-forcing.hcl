semantics "replan-while-forcing" {
  extends     = "replan"
  description = "As replan, but it stops once no more blocks are forced, whatever the values do."
  replace "replan" { with = "replan-while-forcing" }
}
