"""The HTML page, in a real browser."""

import json
import unittest

from browser import CHROMIUM, Browser
from estates import SERVERS, estate, resource
from harness import CommandTest


@unittest.skipUnless(CHROMIUM, "chromium is not on PATH, so the page is not tested")
class PageTest(CommandTest):
    def open(self, files):
        self.write(files)
        self.lifegraph("graph", ".", "-o", "page.html")
        self.browser = Browser(self.folder / "profile")
        self.addCleanup(self.browser.close)
        self.browser.open(self.folder / "page.html")
        return self.answer("graph", ".")["panels"][0]

    def text(self, selector):
        return self.browser.value(f"document.querySelector({selector!r}).textContent")

    def check_edge_reasons(self, panel):
        for number, edge in enumerate(panel["edges"]):
            middle = self.browser.value(f"""(() => {{
                const line = document.querySelector("#p0e{number} path");
                const point = line.getPointAtLength(line.getTotalLength() / 2);
                const {{x, y}} = point.matrixTransform(line.getScreenCTM());
                return [x + 2, y + 2];
            }})()""")
            self.browser.drag(middle, middle)
            self.assertIn(edge["reason"], self.text("#details"))

    def check_pan_and_zoom(self):
        x, y, width = self.browser.box("#p0n0")
        self.browser.drag((20, 300), (120, 340))
        self.assertAlmostEqual(self.browser.box("#p0n0")[0], x + 100, delta=1)
        self.assertAlmostEqual(self.browser.box("#p0n0")[1], y + 40, delta=1)
        self.browser.click("#zoom-in")
        self.assertAlmostEqual(self.browser.box("#p0n0")[2], width * 1.25, delta=1)
        self.browser.mouse("mouseWheel", 300, 300, deltaX=0, deltaY=200)
        self.browser.value("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        self.assertLess(self.browser.box("#p0n0")[2], width)
        self.browser.press("0")
        self.assertAlmostEqual(self.browser.box("#p0n0")[0], x, delta=1)

    def check_steps(self):
        titles = [picture["title"] for picture in self.answer("graph", ".", "--steps")["pictures"]]
        for title in reversed(titles[:-1]):
            self.browser.click("#previous")
            self.assertIn(title, self.text("#stage"))
        self.assertTrue(self.browser.value("document.getElementById('previous').disabled"))
        for title in titles[1:]:
            self.browser.press("ArrowRight")
            self.assertIn(title, self.text("#stage"))

    def check_search(self):
        self.browser.press("/")
        self.browser.call("Input.insertText", text="SERVER[2]")
        self.assertEqual(self.text("#matches"), "2 found")
        self.browser.press("Enter")
        self.assertIn("terraform_data.server[1]", self.text("#details"))
        self.assertAlmostEqual(self.browser.box(".chosen")[1], self.browser.box("#stage")[1], delta=2)

    def test_a_reader_can_explore_it(self):
        self.check_edge_reasons(self.open(SERVERS))
        self.check_pan_and_zoom()
        self.check_steps()
        self.check_search()
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual([event["request"]["url"] for event in self.browser.seen("Network.requestWillBeSent")],
                         [(self.folder / "page.html").as_uri()])

    def test_markup_in_a_key_stays_text(self):
        key = "</script></template><i id=made>&amp;<!--"
        self.open(estate([resource("a", f"for_each = toset([{json.dumps(key)}])")]))
        self.browser.click("#p0n0")
        self.assertIn(key, self.text("#p0n0"))
        self.assertIn(key, self.text("#details"))
        self.assertIsNone(self.browser.value("document.getElementById('made')"))


if __name__ == "__main__":
    unittest.main(verbosity=2)
