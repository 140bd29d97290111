rule "a" {
  phase  = "order"
  repeat = 2
  flags  = ["own"]
  match {
    edges = { e = [x, y] }
    when  = [x.ender || !y.cbd, e.rule != "references", !exists(z, comes_after(z, y), z.own)]
    new   = { j = junction("j") }
    then  = [reverse(e, x), connect(j, y), spread("cbd", x, y, { mark = y.object }), condense(x)]
  }
  match {
    nodes = [x, y]
    when  = [x.action == "update", depends_on(x, y), matches(y.type, "t*")]
    new   = { s = split(x, "detach") }
    then  = [set(s, "ender"), clear(y, "own"), become(y, "forget"), remove(x), warn(y, "w")]
  }
}
