"""Runs lifegraph on recorded cases. `cases` comes with the recordings, and is on PYTHONPATH."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

from cases import Json, Pair, happens_before, read_cases


def recordings_with_plans(corpora: list[str]) -> Iterator[tuple[str, str, Json]]:
    """The name, engine and recording of each run that made a plan."""
    for corpus in corpora:
        for case in read_cases(Path(corpus)):
            for engine, recording in case["engines"].items():
                if "plan" in recording:
                    yield case["name"], engine, recording


def order(program: str, plan: bytes, *options: str) -> Json:
    done = subprocess.run([program, "order", "-", "--format", "json", *options], input=plan,
                          capture_output=True)
    if done.returncode not in (0, 1):
        return {"result": f"exit {done.returncode}: {done.stderr.decode()}", "nodes": [], "edges": []}
    return json.loads(done.stdout)


def ordered_pairs(answer: Json) -> set[Pair]:
    operations = {
        node["id"]: f"{node['action']} {node['address']}" + " (deposed)" * bool(node["deposed"])
        for node in answer["nodes"] if node["action"]
    }
    return happens_before([(e["before"], e["after"]) for e in answer["edges"]], operations)
