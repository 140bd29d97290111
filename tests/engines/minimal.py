#!/usr/bin/env python3
"""Shrinks each recorded cycle with `export --minimal`, and runs the case's commands on a real engine.

Exits 1 if a case that was written does not end in the engine's cycle error, with all its blocks.
"""

import json
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from cases import Json
from recorded_cycles import cycles, parser_for, run


def shows_cycle(engine: str, answer: Json, folder: Path) -> bool:
    script = " && ".join(re.sub(r"\b(terraform|tofu) ", '"$0" ', line) + " -no-color" * ("cp " in line)
                         for line in answer["commands"])
    error = run(folder, "sh", "-c", script, engine).stderr
    named = set(re.findall(r"terraform_data\.r\d+", error))
    return "Error: Cycle" in error and named == set(answer["stand_ins"])


def main() -> int:
    options = parser_for(__doc__).parse_args()
    counts: Counter[str] = Counter()
    sizes: Counter[int] = Counter()
    for cycle in cycles(options):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            cycle.set_up(folder)
            first, *flags = cycle.operands(options.input)
            done = run(folder, options.lifegraph, "export", first, "case", *flags, "--minimal",
                       "--semantics", options.semantics, "--format", "json")
            counts.update(cycles=1, written=int(not done.returncode))
            if done.returncode:
                print(f"{cycle.name}: {done.stderr.strip()}", flush=True)
                continue
            answer = json.loads(done.stdout)
            sizes[len(answer["stand_ins"])] += 1
            if options.engine and not shows_cycle(options.engine, answer, folder / "case"):
                counts.update(failed=1)
                print(f"{cycle.name}: the engine has no such cycle", flush=True)
    print(f"{counts['written']} of {counts['cycles']} cycles were shrunk; blocks: {sorted(sizes.items())}")
    if options.engine:
        print(f"on the engine, {counts['written'] - counts['failed']} have the cycle")
    return int(not counts["cycles"] or counts["failed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
