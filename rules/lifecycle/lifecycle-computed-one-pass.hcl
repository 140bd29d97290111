semantics "lifecycle-computed-one-pass" {
  extends     = "lifecycle-computed"
  description = "As lifecycle-computed, but what is already planned stays so: a computed create_before_destroy does not cascade."
  remove      = ["replan-for-late-cbd"]
  insert "hold-back-late-cbd" { before = "cascade-cbd" }
  insert "release-late-cbd" { after = "cascade-cbd" }
}

rule "release-late-cbd" {
  phase       = "config"
  description = "Gives a block its computed create_before_destroy, once the cascade is over."
  flags       = ["late_cbd"]

  match {
    nodes = [block]
    when  = [block.late_cbd]
    then  = [set(block, "cbd")]
  }
}
