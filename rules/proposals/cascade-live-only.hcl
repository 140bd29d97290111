semantics "cascade-live-only" {
  extends     = "terraform"
  description = "A create_before_destroy block with no instances forces nothing."
  replace "cascade-cbd" { with = "cascade-cbd-from-live" }
}

rule "cascade-cbd-from-live" {
  phase       = "config"
  description = "Every dependency of a create_before_destroy block that has an instance is create_before_destroy too."

  match {
    edges = { reference = [dependency, dependent] }
    then = [
      spread("cbd", dependent, dependency, {
        start = dependent.live && !dependent.skipped
        mark  = dependency.has_instances
      }),
    ]
  }
}
