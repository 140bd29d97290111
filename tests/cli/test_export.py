import unittest

from harness import ROOT, CommandTest

HEAD = """format_version = 1
description = "d"
type "x_disk" {
  forces_replacement = ["name", "source.image"]
  updates_in_place   = ["size", "source"]
}
type "x_server" { updates_in_place = ["*"] }
"""
CLOUD = HEAD + """
step {
  provider "x" { region = "north" }
  resource "x_disk" "a" {
    count = 2
    name  = "disk-${count.index}"
    size  = 1
    lifecycle { ignore_changes = [size] }
  }
  resource "x_server" "old" {
    title = "${x_disk.a[0].name}!"
    disk { id = x_disk.a[1].id }
    lifecycle { unlinked = true }
  }
  module "m" {
    source     = "./m"
    depends_on = [x_disk.a]
  }
  file "m/main.tf" {
    resource "random_id" "r" { byte_length = 4 }
  }
  may_fail = true
}
step {
  remove = ["x_server.old"]
  resource "x_server" "new" { disks = x_disk.a[*].id }
  moved {
    from = x_server.old
    to   = x_server.new
  }
  edit "x_disk.a" { size = 2 }
  flags = ["-replace=x_disk.a[1]"]
}
"""


class Export(CommandTest):
    def text(self, name):
        return (self.folder / name).read_text()

    def test_stand_ins(self):
        self.write({"s.hcl": CLOUD})
        answer = self.answer("export", "s.hcl", "case")
        self.assertEqual(sorted(answer["files"]), ["1/m/main.tf", "1/main.tf", "1/may-fail", "2/args",
                                                   "2/m/main.tf", "2/main.tf"])
        self.assertEqual((answer["stood_in"], answer["dropped_opt_ins"], answer["providers"]),
                         (["x_disk", "x_server"], ["unlinked"], ["random"]))
        self.assertIn("create terraform_data.x_disk__a[1] -> update terraform_data.x_server__new",
                      answer["snapshot"])
        first = self.text("case/1/main.tf")
        for part in ('"${terraform_data.x_disk__a[0].triggers_replace.name}!"', "[input.size]",
                     "id = terraform_data.x_disk__a[1].id", "[terraform_data.x_disk__a]"):
            self.assertIn(part, first)
        self.assertNotRegex(first, "provider|unlinked")
        self.assertIn("from = terraform_data.x_server__old", self.text("case/2/main.tf"))
        self.assertEqual(self.text("case/2/args"), "'-replace=terraform_data.x_disk__a[1]'\n")
        self.assertIn("3 operations in 3 waves", self.lifegraph("order", "case").stdout)

    def test_as_written(self):
        self.write({"s.hcl": CLOUD.replace("may_fail = true", "")})
        answer = self.answer("export", "s.hcl", "case", "--keep-types", "--keep-opt-ins")
        self.assertEqual((answer["steps"], answer["result"]), (1, "refused"))
        self.assertRegex(self.text("case/1/main.tf"), r'(?s)provider "x".*"x_disk" "a".*unlinked')
        self.assertEqual(self.answer("export", "s.hcl", "first", "--step", "1")["steps"], 1)

    def test_a_step_by_path_leaves_its_state_and_backend_behind(self):
        self.write({"m/main.tf": 'terraform {\n  backend "s3" {}\n}\nresource "x_disk" "a" {}\n',
                    "m/terraform.tfstate": "secret", "m/.terraform/x": "", "m/scripts/run": "true\n",
                    "s.hcl": HEAD + 'step { path = "m" }'})
        self.assertEqual(sorted(self.answer("export", "s.hcl", "case")["files"]),
                         ["1/main.tf", "1/scripts/run"])
        self.assertNotIn("backend", self.text("case/1/main.tf"))

    def test_what_cannot_be_faithful_is_refused(self):
        for steps, complaint in (
            ('step {\ndata "x_image" "a" {}\n}', "cannot stand in for this data block"),
            ('step {\nresource "x_disk" "a" {}\nlocals { all = x_disk.a }\n}', "read as a whole"),
            ('step {\nresource "x_disk" "a" {\nsource { image = var.v }\n}\nvariables = { v = 1 }\n}\n'
             'step { variables = { v = 2 } }', "step 2 cannot be exported faithfully"),
        ):
            self.write({"s.hcl": HEAD + steps})
            self.assertIn(complaint, self.refusal("export", "s.hcl", "case"))
            self.assertEqual([path.name for path in self.folder.iterdir()], ["s.hcl"])

    def test_nothing_is_overwritten_or_half_written(self):
        self.write({"s.hcl": CLOUD, "case/mine": "mine", "clash.hcl": HEAD + """step {
            file "a" { text = "" }
            file "a/b" { text = "" }
        }"""})
        self.assertIn("exists", self.refusal("export", "s.hcl", "case"))
        self.assertIn("cannot write", self.refusal("export", "s.hcl", "no/such"))
        self.assertIn("cannot write", self.refusal("export", "clash.hcl", "other"))
        self.assertEqual(sorted(path.name for path in self.folder.rglob("*")),
                         ["case", "clash.hcl", "mine", "s.hcl"])

    def test_the_security_group(self):
        self.lifegraph("export", ROOT / "scenarios/cbd-for-dependents/security-group.hcl", "case",
                       "--semantics", "contained-by")
        self.assertIn("contained_by = terraform_data.aws_security_group__web", self.text("case/2/main.tf"))


if __name__ == "__main__":
    unittest.main()
