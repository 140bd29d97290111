#!/usr/bin/env python3
"""Holds `simulate` to a real engine, on generated applies in which a create or a destroy fails.

    failures.py PROGRAM ENGINE [--count 100] [--seed 1] [--jobs 2]

Each case is simulated twice: from its saved plan, with the failures named, and from its folder and
state, where lifegraph finds a failing provisioner by itself. Both must leave the engine's objects,
tainted and deposed, and then plan the engine's next operations. The engine's log must replay with no
violation. Only terraform_data is used, so no provider or network is needed.
"""

import argparse
import copy
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Json = dict[str, Any]

FAULTS = {
    "tainted create": 'provisioner "local-exec" { command = "exit 1" }',
    "failed destroy": 'provisioner "local-exec" {\n    when = destroy\n    command = "exit 1"\n  }',
    "failed create": "",
}
NEVER_AT_APPLY = 'precondition {\n      condition = timestamp() == path.module\n      error_message = "No."\n    }'
ATTEMPTS = 20
VERBS = {"create": ["create"], "update": ["update"], "delete": ["destroy"], "replace": ["create", "destroy"]}


@dataclass
class Block:
    count: int  # 0: none is written
    cbd: bool
    soft: int = 0  # a change updates
    hard: int = 0  # a change replaces
    fault: str | None = None
    uses: dict[str, str] = field(default_factory=dict)  # an earlier block -> soft, hard or order


Config = dict[str, Block]


def add_block(chance: random.Random, config: Config, name: str) -> None:
    uses = {other: chance.choice(["soft", "hard", "order"]) for other in config if chance.random() < 0.45}
    config[name] = Block(chance.choice([0, 0, 2, 3]), chance.random() < 0.25, uses=uses)


def edited(chance: random.Random, old: Config, fault: str, new_name: str) -> Config:
    config = {name: copy.deepcopy(block) for name, block in old.items() if chance.random() < 0.85}
    for block in config.values():
        block.uses = {name: how for name, how in block.uses.items() if name in config}
        block.soft += chance.random() < 0.4
        block.hard += chance.random() < 0.4
        block.count = block.count and chance.choice([block.count, 1, 2, 3])
        block.fault = None
    add_block(chance, config, new_name)
    faulty = config[chance.choice(list(config))]
    faulty.fault = fault
    faulty.hard += 1
    # A precondition stands in for a provider's error, which terraform_data never has. They differ
    # under create_before_destroy: after a precondition, the engine leaves the old object deposed.
    if fault == "failed create":
        names = list(config)
        for name in names[[config[name] is faulty for name in names].index(True):]:
            config[name].cbd = False
    return config


def text_of(config: Config) -> str:
    def values(block: Block, how: str, version: int) -> str:
        used = [f"terraform_data.{name}{'[*]' * bool(config[name].count)}.id"
                for name, way in block.uses.items() if way == how]
        return f"[{', '.join([str(version), *used])}]"

    parts = []
    for name, block in config.items():
        ordered = ", ".join(f"terraform_data.{other}" for other, how in block.uses.items() if how == "order")
        lines = [f"count = {block.count}" * bool(block.count), f"input = {values(block, 'soft', block.soft)}",
                 f"triggers_replace = {values(block, 'hard', block.hard)}", f"depends_on = [{ordered}]",
                 FAULTS[block.fault] if block.fault else "", "lifecycle {",
                 f"  create_before_destroy = {str(block.cbd).lower()}",
                 "  " + NEVER_AT_APPLY * (block.fault == "failed create"), "}"]
        parts.append(f'resource "terraform_data" "{name}" {{\n' + "".join(f"  {line}\n" for line in lines) + "}\n")
    return "".join(parts)


def run(folder: Path, *command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True,
                          env={**os.environ, "CHECKPOINT_DISABLE": "1"})


def messages(log: str, kind: str) -> list[Json]:
    return [message for message in map(json.loads, log.splitlines()) if message["type"] == kind]


def real_objects(state: Json) -> list[tuple[str, bool, bool]]:
    return sorted((f"terraform_data.{resource['name']}" + (f"[{one['index_key']}]" if "index_key" in one else ""),
                   "deposed" in one, one.get("status") == "tainted")
                  for resource in state["resources"] for one in resource["instances"])


def real_operations(log: str) -> list[str]:
    return sorted(f"{verb} {message['change']['resource']['addr']}" for message in messages(log, "planned_change")
                  for verb in VERBS[message["change"]["action"]])


def compare(answer: Json, objects: list[tuple[str, bool, bool]], operations: list[str]) -> list[str]:
    first, *later = answer["runs"]
    simulated = sorted((one["address"], one["deposed"], one["tainted"]) for one in first["state"])
    planned = sorted(f"{one['action']} {one['address']}" for one in (later[0]["operations"] if later else []))
    return ([f"state {simulated}, not {objects}"] * (simulated != objects)
            + [f"next plan {planned}, not {operations}"] * (planned != operations))


def try_case(program: str, engine: str, seed: str, fault: str, folder: Path) -> list[str] | None:
    """The disagreements; None if the case has no failing operation."""
    chance = random.Random(seed)
    config: Config = {}
    for name in "abcdef"[:chance.randint(2, 6)]:
        add_block(chance, config, name)
    history = [config]
    if chance.random() < 0.3:  # so that the case starts with tainted and deposed objects
        history.append(edited(chance, config, "tainted create", "x"))
    for earlier in history:
        (folder / "main.tf").write_text(text_of(earlier))
        run(folder, engine, "apply", "-auto-approve")
    last = edited(chance, history[-1], fault, "y")
    (folder / "main.tf").write_text(text_of(last))
    shutil.copy(folder / "terraform.tfstate", folder / "before.tfstate")
    if run(folder, engine, "plan", "-out=tfplan").returncode:
        return None
    log = run(folder, engine, "apply", "-json", "tfplan").stdout
    (folder / "apply.log").write_text(log)
    verb = "destroy" if fault == "failed destroy" else "create"
    failing = [f"--fail={verb} {message['diagnostic']['address']}" for message in messages(log, "diagnostic")
               if message["diagnostic"]["severity"] == "error" and "address" in message["diagnostic"]]
    if fault == "failed create" and not messages(log, "change_summary"):  # its error names no address
        failing = [f"--fail=create terraform_data.{name}" for name, block in last.items() if block.fault]
    if not failing or "inconsistent final plan" in log:  # the engine's own error, and not the planted one
        return None
    objects = real_objects(json.loads((folder / "terraform.tfstate").read_text()))
    operations = real_operations(run(folder, engine, "plan", "-json").stdout)

    def simulate(*arguments: str) -> Json:
        done = run(folder, program, "simulate", *arguments, "--format", "json")
        if done.returncode not in (0, 1):
            sys.exit(f"{seed}: exit {done.returncode}\n{done.stderr}")
        return dict(json.loads(done.stdout))

    taint = ["--taint"] * (fault == "tainted create")
    from_plan = simulate("tfplan", "--samples=1", *failing, *taint)
    from_folder = simulate(".", "--state=before.tfstate", "--samples=1", *failing * (fault == "failed create"))
    replay = simulate("tfplan", "--replay=apply.log")
    return ([f"saved plan: {problem}" for problem in compare(from_plan, objects, operations)]
            + [f"folder: {problem}" for problem in compare(from_folder, objects, operations)]
            + [f"replay: {violation['message']}" for violation in replay["violations"]]
            + ["replay: operations are missing"] * (bool(replay["missing"]) and fault != "failed create"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program", type=os.path.abspath)
    parser.add_argument("engine")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--keep", type=Path, help="a folder for the cases that disagree")
    options = parser.parse_args()

    def judge(number: int) -> tuple[str, bool]:
        fault = list(FAULTS)[number % len(FAULTS)]
        for attempt in range(ATTEMPTS):
            seed = f"{options.seed}-{number}-{attempt}"
            with tempfile.TemporaryDirectory() as folder:
                problems = try_case(options.program, options.engine, seed, fault, Path(folder))
                if problems and options.keep:
                    shutil.copytree(folder, options.keep / seed, dirs_exist_ok=True)
            if problems is not None:
                print(f"{seed} ({fault}): {'; '.join(problems) or 'agrees'}", flush=True)
                return fault, not problems
        sys.exit(f"no case with a {fault} could be made")

    with ThreadPoolExecutor(options.jobs) as pool:
        results = list(pool.map(judge, range(options.count)))
    agreed = sum(agrees for _, agrees in results)
    kinds = ", ".join(f"{count} with a {fault}" for fault, count in sorted(Counter(f for f, _ in results).items()))
    print(f"{agreed} of {options.count} cases agree ({kinds})")
    sys.exit(agreed != options.count)


if __name__ == "__main__":
    main()
