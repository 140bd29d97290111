"""Finds the engines, and reads the graph that they print."""

import functools
import graphlib
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ENVIRONMENT = {**os.environ, "CHECKPOINT_DISABLE": "1"}
PACKAGES = {"terraform": "terraform=1.15.5", "tofu": "opentofu=1.11.5"}
EDGE = re.compile(r'"\[root\] (.*)" -> "\[root\] (.*)"')
OPERATION = re.compile(r"(module\.m\[\d+\]\.)?terraform_data\.\w+(\[\d+\])?( \(destroy.*\))?")


@dataclass(frozen=True)
class Engine:
    name: str
    program: str

    @functools.cached_property
    def version(self) -> str:
        printed = subprocess.run([self.program, "version", "-json"], env=ENVIRONMENT, check=True,
                                 capture_output=True).stdout
        return json.loads(printed)["terraform_version"]


def find(name: str, cache: Path) -> Engine:
    """The one on PATH, or else conda-forge's."""
    installed = cache / name / "bin" / name
    if not shutil.which(name) and not installed.exists():
        if not shutil.which("micromamba"):
            sys.exit(f"This needs {name} on PATH, or micromamba to install it.")
        subprocess.run(["micromamba", "create", "-qy", "-p", cache / name, "-c", "conda-forge", PACKAGES[name]],
                       check=True, stdout=sys.stderr)
    return Engine(name, shutil.which(name) or str(installed))


def summary(dot: str) -> str:
    """What `lifegraph order` should say first of an estate's apply graph."""
    waits: dict[str, set[str]] = {}
    for later, earlier in EDGE.findall(dot):
        waits.setdefault(later, set()).add(earlier)
    waves: dict[str, int] = {}
    for node in graphlib.TopologicalSorter(waits).static_order():
        waves[node] = max((waves[earlier] for earlier in waits.get(node, ())), default=0)
        waves[node] += bool(OPERATION.fullmatch(node))
    return f"{sum(1 for node in waves if OPERATION.fullmatch(node))} operations in {max(waves.values())} waves"
