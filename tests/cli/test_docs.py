"""The README's picture is the program's own, and the manual's links lead somewhere."""

import re
import unittest
from xml.etree import ElementTree

from harness import ROOT, CommandTest


def labels(svg):
    return sorted(text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text"))


class Docs(CommandTest):
    def test_the_picture_is_current(self):
        drawn = self.lifegraph("graph", ROOT / "examples/web/tfplan", "--direction", "right", "--format", "svg")
        self.assertEqual(labels((ROOT / "docs/figures/web.svg").read_text()), labels(drawn.stdout))

    def test_the_readme_shows_real_output(self):
        shown = re.search(r"\$ lifegraph order examples/cycle/tfplan\n(.*?)```",
                          (ROOT / "README.md").read_text(), re.S)[1]
        self.assertIn(shown, self.lifegraph("order", ROOT / "examples/cycle/tfplan", status=1).stdout)

    def test_links(self):
        pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("papers/*.md")]
        for page in pages:
            prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
            for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
                self.assertTrue((page.parent / target).exists(), f"{page.name} links to {target}")
        for page in ROOT.glob("docs/*.md"):
            self.assertIn(f"(docs/{page.name})", pages[0].read_text())


if __name__ == "__main__":
    unittest.main()
