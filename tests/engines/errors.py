#!/usr/bin/env python3
"""Gives `explain --error` each recorded cycle's message, wrapped in a box, with its folder and state.

The step's -replace flags are withheld, so that the message alone has to reveal them.
"""

import json
import sys
import tempfile
import textwrap
from pathlib import Path

from recorded_cycles import cycles, parser_for, run


def boxed(message: str) -> bytes:
    lines = [part for line in message.splitlines()
             for part in textwrap.wrap(line, 60, break_on_hyphens=False) or [""]]
    return "\r\n".join(["╷", *(f"\x1b[31m│\x1b[0m {line}" for line in lines), "│", "╵", ""]).encode()


def main() -> int:
    options = parser_for(__doc__).parse_args()
    outcomes = []
    for cycle in cycles(options):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            cycle.set_up(folder)
            (folder / "error.txt").write_bytes(boxed(cycle.recording["message"]))
            operands = [word for word in cycle.operands("state") if not word.startswith("-replace=")]
            done = run(folder, options.lifegraph, "explain", "--error", "error.txt", *operands,
                       "--semantics", options.semantics, "--format", "json")
            verdict = json.loads(done.stdout or "{}").get("error", {})
            outcomes.append(bool(verdict.get("reproduced")))
            if not outcomes[-1]:
                print(f"{cycle.name}: {verdict or done.stderr.strip()}")
    print(f"{sum(outcomes)} of {len(outcomes)} errors are reproduced")
    return int(not outcomes or not all(outcomes))


if __name__ == "__main__":
    sys.exit(main())
