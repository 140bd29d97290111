#!/usr/bin/env python3
"""Measures lifegraph beside the engines, and as its input grows. Prints Markdown tables."""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import estates

ROOT = Path(__file__).resolve().parents[2]
ENGINE_SIZE = 1000
SIZES = (10_000, 100_000)


@dataclass
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        duration = f"{self.seconds:.2f} s" if self.seconds >= 0.2 else f"{self.seconds * 1000:.1f} ms"
        return f"{duration}, {self.megabytes:.0f} MB"


def measure(command: list[str], folder: Path, runs: int) -> Cost:
    """The least wall time of the runs. GNU time gives the first one's peak memory, which a child of
    this large process would report as ours."""
    times = []
    with tempfile.NamedTemporaryFile("r") as report:
        for run in range(runs):
            watcher = ["time", "--quiet", "--format=%M", "--output", report.name] * (run == 0)
            start = time.perf_counter()
            done = subprocess.run(watcher + command, cwd=folder, env=estates.ENGINE_ENVIRONMENT,
                                  stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
            times.append(time.perf_counter() - start)
            if done.returncode > (command[1] in ("compare", "simulate")):
                sys.exit(f"{' '.join(command)} in {folder}: {done.stderr.decode()}")
        return Cost(min(times), int(report.read()) / 1000)


def table(heads: list[str], rows: list[list[object]]) -> None:
    for row in heads, ["---"] * len(heads), *rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()


def beside_engines(program: str, engines: list[str], cache: Path, ours: list[str], theirs: list[str]) -> None:
    """Each engine reads only its own plans, so lifegraph is given the plan of the faster one."""
    rows, speeds, memories = [], [], []
    for shape in estates.wide, estates.modules, estates.layered:
        folders = [estates.real(shape, ENGINE_SIZE, engine, cache) for engine in engines]
        costs = [measure([engine, *theirs], folder, 1) for engine, folder in zip(engines, folders)]
        best, folder = min(zip(costs, folders), key=lambda pair: pair[0].seconds)
        own = measure([program, *ours], folder, 30)
        speeds.append(best.seconds / own.seconds)
        memories.append(best.megabytes / own.megabytes)
        rows.append([shape.__name__, *costs, own, f"{speeds[-1]:,.0f}", f"1/{memories[-1]:.1f}"])
    rows.append(["geometric mean", *[""] * (len(engines) + 1), f"{statistics.geometric_mean(speeds):,.0f}",
                 f"1/{statistics.geometric_mean(memories):.1f}"])
    table(["shape", *(f"`{Path(engine).name} {' '.join(theirs)}`" for engine in engines),
           f"`lifegraph {' '.join(ours)}`", "times faster", "memory"], rows)


def as_input_grows(program: str, engine: str, cache: Path) -> None:
    commands = ["order tfplan", "order .", "explain tfplan", "plan .",
                "compare tfplan --semantics terraform,cbd-downstream", "simulate tfplan"]
    rows = []
    for shape in estates.wide, estates.modules:
        seed = estates.real(shape, ENGINE_SIZE, engine, cache)
        folders = [estates.grown(shape, size, seed, cache) for size in SIZES]
        for command in commands:
            small, large = (measure([program, *command.split()], folder, 4) for folder in folders)
            rows.append([shape.__name__, f"`{command.split(' --')[0]}`", small, large,
                         f"{large.seconds / small.seconds:.1f}", f"{large.megabytes / small.megabytes:.1f}"])
    for size in SIZES:
        estates.write(estates.chain(size, 1), cache / f"chain-{size}")
    small, large = (measure([program, "order", ".", "--no-state"], cache / f"chain-{size}", 4) for size in SIZES)
    rows.append(["new chain", "`order .`", small, large, f"{large.seconds / small.seconds:.1f}",
                 f"{large.megabytes / small.megabytes:.1f}"])
    table(["shape", "command", *(f"{size:,} instances" for size in SIZES), "time, times", "memory, times"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["order", "deps", "growth"], help="order, deps or growth")
    parser.add_argument("--program", type=Path, help="by default, build/lifegraph is built and used")
    parser.add_argument("--cache", type=Path, default=ROOT / "build-estates", help="where plans are kept")
    options = parser.parse_args()
    engines = [engine for engine in ("terraform", "tofu") if shutil.which(engine)]
    if not engines:
        sys.exit("This needs terraform or tofu on PATH, and best both.")
    if not options.program:
        subprocess.run([ROOT / "scripts/packages", "build", "bench"], check=True)
        subprocess.run([ROOT / "scripts/build", "build"], check=True)
    program, cache = str((options.program or ROOT / "build/lifegraph").resolve()), options.cache.resolve()
    if "order" in options.parts:
        beside_engines(program, engines, cache, ["order", "tfplan"], ["graph", "-plan=tfplan"])
    if "deps" in options.parts:
        beside_engines(program, engines, cache, ["deps", "."], ["graph"])
    if "growth" in options.parts:
        as_input_grows(program, engines[0], cache)


if __name__ == "__main__":
    main()
