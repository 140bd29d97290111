semantics "module-lifecycle" {
  extends     = "terraform"
  description = "A lifecycle block on a module call applies to every resource inside."
  opt_ins = {
    prevent_destroy       = "unvaried"
    create_before_destroy = "unvaried"
    ignore_changes        = "unvaried"
    replace_triggered_by  = "unvaried"
  }
  insert "inherit-module-flags" { before = "select-targets" }
  insert "inherit-module-actions" { before = "replace-triggered-by" }
}
