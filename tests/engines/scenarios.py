"""Exports each scenario, records it on a real engine, and compares that with lifegraph's plan.

    scenarios.py PROGRAM SHARED PATH... --engine terraform --plugin-dir DIR

SHARED has record.py in tools/. DIR has the null, random, tls and local providers. A case is made of
each step after the first, and one more of a scenario whose opt-ins the engine should refuse.
"""

import argparse
import gzip
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def export(program: str, scenario: Path, folder: Path, *options: str) -> Json:
    done = subprocess.run([program, "export", str(scenario), str(folder), "--format", "json", *options],
                          capture_output=True, text=True)
    if done.returncode not in (0, 2):
        sys.exit(f"{scenario}: exit {done.returncode}\n{done.stderr}")
    return json.loads(done.stdout) if done.returncode == 0 else {"why": done.stderr.splitlines()[0]}


def cases_of(program: str, semantics: str, scenario: Path, folder: Path) -> Iterator[Json]:
    whole = export(program, scenario, folder, "--semantics", semantics)
    yield whole
    variants = [["--step", str(step)] for step in range(2, whole.get("steps", 0))]
    variants += [["--keep-opt-ins"]] * bool(whole.get("dropped_opt_ins"))
    for number, variant in enumerate(variants):
        yield export(program, scenario, folder.with_name(f"{folder.name}-{number}"),
                     "--semantics", semantics, *variant)


def record(options: argparse.Namespace, cases: list[Json], scratch: Path) -> dict[str, Json]:
    """The recordings by folder. Only the cases that need a provider pay for `init`."""
    recordings: dict[str, Json] = {}
    for plugins in ([], ["--plugin-dir", options.plugin_dir]):
        folders = [case["folder"] for case in cases if bool(case["providers"]) == bool(plugins)]
        if not folders:
            continue
        out = scratch / "recorded.jsonl.gz"
        subprocess.run([sys.executable, "-B", str(options.shared / "tools" / "record.py"), str(out),
                        *folders, "--engine", options.engine, "--jobs", options.jobs, *plugins],
                       check=True, stdout=subprocess.DEVNULL)
        with gzip.open(out, "rt") as lines:
            for case in map(json.loads, lines):
                recordings[case["name"]], = case["engines"].values()
    return recordings


def snapshot(recording: Json) -> list[str]:
    pairs = recording.get("order", [])
    paired = {operation for pair in pairs for operation in pair}
    return sorted([f"{before} -> {after}" for before, after in pairs]
                  + [name for name in recording.get("operations", []) if name not in paired]
                  + [f"in a cycle: {name}" for name in recording.get("in_cycle", [])])


def disagreement(case: Json, recording: Json | None) -> str | None:
    if recording is None:
        return "the engine could not run it"
    if recording["result"] != case["result"]:
        return f"{recording['result']}, not {case['result']}: {recording.get('message', '')[:300]}"
    if case["result"] in ("ok", "cycle") and snapshot(recording) != sorted(case["snapshot"]):
        return f"{snapshot(recording)}, not {case['snapshot']}"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("shared", type=Path)
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--engine", default="terraform", help="terraform or tofu, or a path to one")
    parser.add_argument("--plugin-dir", required=True)
    parser.add_argument("--jobs", default="2")
    options = parser.parse_args()
    semantics = "opentofu" if "tofu" in Path(options.engine).name else "terraform"
    scenarios = [file for path in options.paths
                 for file in (sorted(path.rglob("*.hcl")) if path.is_dir() else [path])]
    with tempfile.TemporaryDirectory() as scratch:
        exported = [(scenario, case) for number, scenario in enumerate(scenarios)
                    for case in cases_of(options.program, semantics, scenario,
                                         Path(scratch, f"{number}-{scenario.stem}"))]
        runnable = [case for _, case in exported if "why" not in case]
        recordings = record(options, runnable, Path(scratch))
    left_out, wrong = set(), set()
    for scenario, case in exported:
        if "why" in case:
            left_out.add(scenario)
            print(f"not exported: {case['why']}")
        elif fault := disagreement(case, recordings.get(Path(case["folder"]).name)):
            wrong.add(scenario)
            print(f"{scenario}, step {case['steps']}: {fault}")
    print(f"{semantics}: {len(scenarios) - len(left_out | wrong)} of {len(scenarios)} scenarios "
          f"confirmed in {len(runnable)} cases; {len(wrong)} differ; {len(left_out)} not exported")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
