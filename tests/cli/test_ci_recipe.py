import os
import subprocess
import unittest
from pathlib import Path

from harness import PROGRAM, ROOT, CommandTest

WEB = ROOT / "examples/web/tfplan"


class Recipe(CommandTest):
    def review(self, plan, order, *services, status):
        self.write({"scenarios/pin.hcl": f'format_version = 1\ndescription = "Pinned."\nsaved_plan = "{WEB}"\n'
                                         f'expect "terraform" {{\n  order = {order}\n}}\n'})
        path = f"{Path(PROGRAM).parent}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run([ROOT / "examples/ci/review", plan, "scenarios", *services], text=True,
                              cwd=self.folder, env={**os.environ, "PATH": path}, capture_output=True)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        self.assertEqual("```mermaid\n" in done.stdout, plan != "absent")
        return done.stdout

    def test_bad_input_is_no_finding(self):
        self.assertIn("cannot open it", self.review("absent", "[]", status=2))
        self.assertIn("could not be checked", self.review(WEB, "[", status=2))

    def test_each_kind_of_finding_fails_it(self):
        holds, broken = '["update *", "destroy *"]', '["destroy *", "update *"]'
        self.assertIn("No cycle", self.review(WEB, holds, "web=terraform_data.server", status=0))
        self.assertIn("is not before", self.review(WEB, broken, status=1))
        self.assertIn("Cycle:", self.review(ROOT / "examples/cycle/tfplan", holds, status=1))
        self.write({"outage/1/main.tf": 'resource "terraform_data" "a" { triggers_replace = 1 }',
                    "outage/2/main.tf": 'resource "terraform_data" "a" { triggers_replace = 2 }'})
        self.review("outage", holds, status=0)
        self.review("outage", holds, "web=terraform_data.a", status=1)


if __name__ == "__main__":
    unittest.main()
