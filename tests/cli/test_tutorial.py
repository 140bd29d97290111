"""Follows the manual: saves its files, runs its commands, and expects the output that it shows."""

import re
import shlex
import unittest
from xml.etree import ElementTree

from harness import ROOT, CommandTest

BLOCK = re.compile(r"(?:`([^`\n]+)`:\n\n)?```(hcl|console)\n(.*?)```", re.S)


def finds_something(words, output):
    return words[0] == "compare" or "FAIL" in output


class Manual(CommandTest):
    def test_the_tutorial(self):
        commands = 0
        for name, language, text in BLOCK.findall((ROOT / "docs/tutorial.md").read_text()):
            if language == "hcl":
                self.write({name: text})
                continue
            for command, output in re.findall(r"^\$ lifegraph (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
                words = shlex.split(command)
                done = self.lifegraph(*words, status=int(finds_something(words, output)))
                self.assertEqual(done.stdout.strip(), output.strip(), command)
                commands += 1
        self.assertGreater(commands, 5)
        for figure in ("helps.svg", "breaks.svg"):
            words = "".join(ElementTree.parse(self.folder / figure).getroot().itertext())
            self.assertIn("let-go-first", words)

    def test_the_example_of_the_scenario_format(self):
        self.write({"s.hcl": BLOCK.search((ROOT / "docs/scenarios.md").read_text())[3]})
        self.assertEqual(self.answer("check", "s.hcl")["passed"], 2)


if __name__ == "__main__":
    unittest.main()
