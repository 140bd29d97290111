"""Renaming, reordering and reformatting a configuration change no order. Seeded."""

import random
import re
import sys
import unittest

from harness import ROOT, CommandTest

sys.path.insert(0, str(ROOT / "tests/engines"))
from tangled import Generator

SEEDS = range(20)
NAME = re.compile(r"\bn(\d+)\b")
BLOCK_START = re.compile(r'^(?=(?:resource|module|variable|output|check) "|removed |data "\w+" "n)', re.M)


def mirror_names(text):
    """Its own inverse, and it turns the alphabetical order round."""
    return NAME.sub(lambda name: f"n{1000 - int(name[1])}", text)


def renamed(files, chance):
    return {mirror_names(path): mirror_names(text) for path, text in files.items()}


def reordered(files, chance):
    result = {path: text for path, text in files.items() if not path.endswith(".tf")}
    for path in sorted(path for path in files if path.endswith(".tf")):
        blocks = BLOCK_START.split(files[path])
        chance.shuffle(blocks)
        for block in blocks:
            place = path.replace("main", chance.choice(["a", "main", "z"]))
            result[place] = result.get(place, "") + block
    return result


def reformatted(files, chance):
    def restyle(text):
        text = re.sub(r" = ", lambda _: chance.choice(["=", "\t=\t", " /* is */ = "]), text)
        text = re.sub(r", (?=[^\n{}]*\]\n)", lambda _: chance.choice([",", ",\n\n", ", # next\n"]), text)
        return "\ufeff// saved elsewhere\r\n" + text.replace("\n", "\r\n")

    return {path: restyle(text) if path.endswith(".tf") else text for path, text in files.items()}


class Properties(CommandTest):
    def order(self, folder, files, restore=str):
        self.write({f"{folder}/{path}": text for path, text in files.items() if path != "2/args"})
        answer = self.answer("order", folder, status=None)
        names = {node["id"]: restore(f"{node['action']} {node['address']}")
                 for node in answer["nodes"] if node["action"]}
        successors = {}
        for edge in answer["edges"]:
            successors.setdefault(edge["before"], set()).add(edge["after"])
        pairs = set()
        for start, name in names.items():
            reached, frontier = set(), {start}
            while frontier:
                frontier = set().union(*(successors.get(node, ()) for node in frontier)) - reached
                reached |= frontier
            pairs |= {(name, names[node]) for node in reached & names.keys()}
        return answer["result"], sorted(names.values()), pairs

    def test_the_order_stays(self):
        ordered_pairs = 0
        for seed in SEEDS:
            files = Generator(f"property-{seed}").case()
            expected = self.order(f"{seed}/plain", files)
            ordered_pairs += len(expected[2])
            for change, restore in (renamed, mirror_names), (reordered, str), (reformatted, str):
                with self.subTest(seed=seed, change=change.__name__):
                    changed = change(files, random.Random(seed))
                    self.assertNotEqual(changed, files)
                    self.assertEqual(self.order(f"{seed}/{change.__name__}", changed, restore), expected)
        self.assertGreater(ordered_pairs, 100)


if __name__ == "__main__":
    unittest.main()
