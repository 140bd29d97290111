#!/usr/bin/env python3
"""Carries out every fix that `explain` lists for the recorded cycles, on a real engine.

A fix passes if each of its stages applies with no error, and together they create and destroy just
what the recorded plan would have, less what its costs say that a partial apply leaves out.
Exits 1 if a fix fails or a cycle has none.
"""

import argparse
import json
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from cases import Json
from recorded_cycles import Cycle, cycles, install, parser_for, run

# These are meant to change what is created and destroyed.
CHANGE_ACTIONS = {"moved", "drop_trigger"}


def make_edits(folder: Path, edits: list[Json]) -> None:
    for edit in sorted(edits, key=lambda edit: -edit["start"]):
        path = folder / edit["file"]
        old = b"" if edit["new_file"] else path.read_bytes()
        path.write_bytes(old[:edit["start"]] + edit["text"].encode() + old[edit["end"]:])


def last_step_with(cycle: Cycle, stage: Json, folder: Path, lifegraph: str) -> str:
    """The latest earlier step whose configuration has the instance that the stage names."""
    for step in reversed(cycle.steps[:-1]):
        cycle.write_step(step, folder)
        done = run(folder, lifegraph, "order", ".", "--no-state", "--format", "json")
        nodes = json.loads(done.stdout or "{}").get("nodes", [])
        if any(node["action"] and node["address"] == stage["earlier_configuration_of"] for node in nodes):
            return step
    return cycle.steps[-2]


def planned_work(cycle: Cycle) -> Counter[tuple[str, str]]:
    return Counter((action, change["address"])
                   for change in cycle.recording["plan"].get("resource_changes", [])
                   for action in change["change"]["actions"] if action in ("create", "delete"))


def is_announced(missing: Counter[tuple[str, str]], fix: Json) -> bool:
    """Whether the fix's costs name or count just these as left out."""
    names = [f"{'destroy' if action == 'delete' else action} {address}" for action, address in missing.elements()]
    for cost in fix["costs"]:
        if found := re.fullmatch(r".* follow it with a full one: (.*?)(?: and (\d+) more)?\.", cost):
            named = found[1].split(", ")
            return set(named) <= set(names) and len(named) + int(found[2] or 0) == len(names)
    return not names


def carry_out(options: argparse.Namespace, cycle: Cycle, fix: Json, folder: Path) -> str | None:
    """What went wrong, if anything."""
    cycle.set_up(folder)
    work: Counter[tuple[str, str]] = Counter()
    entered = None
    for number, stage in enumerate(fix["stages"], 1):
        earlier = stage["earlier_configuration_of"]
        step = last_step_with(cycle, stage, folder, options.lifegraph) if earlier else cycle.steps[-1]
        if earlier or step != entered:
            cycle.write_step(step, folder)
            install(options, folder)
            entered = step
        make_edits(folder, stage["edits"])
        # Run together, two destroys of one instance are reported as one.
        done = run(folder, options.engine, *stage["command"][1:], "-auto-approve", "-json", "-parallelism=1")
        events = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
        if done.returncode:
            errors = [event["@message"] for event in events if event["@level"] == "error"]
            return f"stage {number}: " + re.sub(r"\s+", " ", " ".join(errors) + done.stderr)[:300]
        work.update((event["hook"]["action"], event["hook"]["resource"]["addr"]) for event in events
                    if event["type"] == "apply_complete" and event["hook"]["action"] in ("create", "delete"))
    if "plan" not in cycle.recording or CHANGE_ACTIONS & set(fix["remedies"]):
        return None
    planned = planned_work(cycle)
    if not work - planned and is_announced(planned - work, fix):
        return None
    return f"extra: {list(work - planned)}, missing: {list(planned - work)}"


def main() -> int:
    options = parser_for(__doc__).parse_args()
    counts: Counter[str] = Counter()
    first_remedies: Counter[str] = Counter()
    for cycle in cycles(options):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            cycle.set_up(folder)
            done = run(folder, options.lifegraph, "explain", *cycle.operands(options.input),
                       "--semantics", options.semantics, "--format", "json")
            fixes = json.loads(done.stdout or "{}").get("fixes", [])
            counts.update(cycles=1, fixed=int(bool(fixes)), fixes=len(fixes))
            first_remedies.update("+".join(sorted(set(fix["remedies"]))) for fix in fixes[:1])
            if not fixes:
                print(f"{cycle.name}: no fix {done.stderr.strip()[:300]}", flush=True)
            for fix in fixes if options.engine else []:
                problem = carry_out(options, cycle, fix, folder)
                counts.update(["failed" if problem else "passed"])
                if problem:
                    print(f"{cycle.name}: {fix['summary']}: {problem}", flush=True)
    print(f"{counts['fixed']} of {counts['cycles']} cycles have a fix; {counts['fixes']} fixes are listed")
    print("listed first:", ", ".join(f"{name} {count}" for name, count in first_remedies.most_common()))
    if options.engine:
        print(f"on the engine, {counts['passed']} passed and {counts['failed']} failed")
    return int(not counts["cycles"] or counts["failed"] > 0 or counts["fixed"] < counts["cycles"])


if __name__ == "__main__":
    sys.exit(main())
