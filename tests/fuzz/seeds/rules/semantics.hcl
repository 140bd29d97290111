format_version = 1
semantics "s" {
  extends = "terraform"
  opt_ins = { o = "reference" }
  remove  = ["checks-last"]
  insert "b" { after = "cascade-cbd" }
  replace "reverse-cbd" { with = "references" }
}
rule "b" {
  phase = "config"
  match {
    nodes = [x, y]
    when  = [refers_to(x, y), !names(x, "o", y), contains(["resource"], x.kind)]
    then  = [connect(x, y), set(x, "cbd", y)]
  }
}
