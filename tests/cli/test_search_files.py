import unittest
import xml.etree.ElementTree as ElementTree

from harness import CommandTest

EDITS = ["search", "--scope", "edits", "--blocks", "2"]


class Files(CommandTest):
    def names(self, folder):
        return sorted(path.name for path in (self.folder / folder).iterdir())

    def test_a_counterexample_is_a_scenario_with_a_picture(self):
        answer = self.answer(*EDITS, "--write", "found/here", status=1)
        found = answer["properties"]["acyclic"]["counterexample"]
        self.assertEqual(found["files"], ["found/here/acyclic.hcl", "found/here/acyclic.svg"])
        scenario, picture = (self.folder / name for name in found["files"])
        self.assertEqual(scenario.read_text(), found["cases"][0]["scenario"])
        self.assertIn("destroy", "".join(ElementTree.parse(picture).getroot().itertext()))
        self.lifegraph("check", scenario)
        self.lifegraph("export", scenario, "case")
        self.assertEqual(self.answer("order", "case", status=1)["result"], "cycle")

    def test_two_plans_show_an_inconsistency(self):
        self.lifegraph("search", "--semantics=update-before-removal", "--property=consistent",
                       "--write=found", status=1)
        self.assertEqual(self.names("found"),
                         ["consistent-first.hcl", "consistent-second.hcl", "consistent.svg"])
        self.lifegraph("check", "found")

    def test_a_comparison_expects_both_orders(self):
        self.lifegraph("search", "--semantics=contained-by", "--against=terraform", "--blocks=2",
                       "--write=found", status=1)
        text = (self.folder / "found/helps.hcl").read_text()
        for part in 'expect "contained-by"', 'expect "terraform"', "contained_by = terraform_data.":
            self.assertIn(part, text)
        self.lifegraph("check", "found")

    def test_every_failing_case_can_be_written(self):
        self.lifegraph(*EDITS, "--write-all", "all", status=1)
        self.assertEqual(len(self.names("all")), 23)
        self.lifegraph("check", "all")

    def test_the_planner_finds_in_a_written_case_the_order_that_the_search_saw(self):
        for number, words in enumerate([
            "--blocks 3", "--scope edits --blocks 2", "--scope edits --deposed --blocks 2",
            "--scope mixed --random --cases 400 --blocks 5", "--scope triggers --blocks 2",
            "--semantics unlinked-replace --blocks 2", "--semantics split-update --blocks 3",
            "--semantics pulumi --scope edits --deposed --blocks 2",
        ]):
            with self.subTest(words):
                self.lifegraph("search", *words.split(), "--sample=25", "--write", number)
                self.assertEqual(len(self.names(str(number))), 25)
                self.lifegraph("check", number)

    def test_a_sample_counts_its_files(self):
        answer = self.answer("search", "--random", "--blocks=1", "--sample=40", "--write=few")
        self.assertEqual(answer["cases"], len(self.names("few")))
        self.assertLessEqual(answer["cases"], 10)

    def test_a_folder_that_cannot_be_made_is_refused_before_the_search(self):
        self.write({"taken": ""})
        self.assertIn("cannot make the folder taken/in",
                      self.refusal("search", "--blocks=6", "--write=taken/in"))


if __name__ == "__main__":
    unittest.main()
