#!/usr/bin/env python3
"""Measures lifegraph beside the engines, and as its input grows. Prints Markdown tables."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path

import engines
import estates
from engines import Engine

ROOT = Path(__file__).resolve().parents[2]
SHAPES = (estates.wide, estates.modules, estates.layered)
ENGINE_SIZE = 1000
SIZES = (10_000, 100_000)
SMALL_LAYERED_SIZE = 400  # its plan is about a tenth of the large one
SHORT_RUNS, LONG_RUNS = 31, 5
GROWING_COMMANDS = ("order tfplan", "order tfplan --format json", "order .", "explain tfplan",
                    "plan .", "compare tfplan --semantics terraform,cbd-downstream", "simulate tfplan")


@dataclass
class Cost:
    seconds: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        duration = f"{self.seconds:.2f} s" if self.seconds >= 0.2 else f"{self.seconds * 1000:.1f} ms"
        return f"{duration}, {self.megabytes:.0f} MB"


def measure(command: list[str], folder: Path, runs: int) -> Cost:
    """The median wall time of the runs. GNU time gives the first one's peak memory, which a child of
    this large process would report as ours."""
    times = []
    with tempfile.NamedTemporaryFile("r") as report, tempfile.TemporaryFile("w+") as output:
        for run in range(runs):
            watcher = ["time", "--quiet", "--format=%M", "--output", report.name] * (run == 0)
            start = time.perf_counter()
            done = subprocess.run(watcher + command, cwd=folder, env=engines.ENVIRONMENT,
                                  stdout=subprocess.DEVNULL if run else output, stderr=subprocess.PIPE)
            times.append(time.perf_counter() - start)
            if done.returncode not in ((0, 1) if command[1] in ("compare", "simulate") else (0,)):
                sys.exit(f"{' '.join(command)} in {folder}: {done.stderr.decode()}")
        output.seek(0)
        return Cost(statistics.median(times), int(report.read()) * 1024 / 1e6, output.read())


def table(heads: list[str], rows: list[list[object]]) -> None:
    for row in heads, ["---"] * len(heads), *rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()


def beside_engines(program: str, both: list[Engine], cache: Path, ours: str, theirs: str) -> None:
    """Each engine reads only its own plans, so lifegraph is given those of each."""
    rows, speeds, memories = [], [], []
    for shape in SHAPES:
        pairs = []
        for engine in both:
            folder = estates.real(shape, ENGINE_SIZE, engine, cache)
            their = measure([engine.program, *theirs.split()], folder, 1 if "-plan" in theirs else LONG_RUNS)
            own = measure([program, *ours.split()], folder, SHORT_RUNS)
            if "-plan" in theirs and not own.output.startswith(wanted := engines.summary(their.output)):
                sys.exit(f"In {folder}, {engine.name} has {wanted}, and lifegraph {own.output.splitlines()[0]}")
            pairs.append((their, own))
        faster, own = min(pairs, key=lambda pair: pair[0].seconds)
        speeds.append(faster.seconds / own.seconds)
        memories.append(faster.megabytes / own.megabytes)
        rows.append([shape.__name__, *(cost for pair in pairs for cost in pair), f"{speeds[-1]:,.0f}",
                     f"1/{memories[-1]:.0f}"])
    rows.append(["geometric mean", *[""] * 2 * len(both), f"{statistics.geometric_mean(speeds):,.0f}",
                 f"1/{statistics.geometric_mean(memories):.0f}"])
    heads = [head for engine in both for head in (f"`{engine.name} {theirs}`", f"`lifegraph {ours}`")]
    table(["shape", *heads, "times faster", "memory"], rows)


def input_bytes(command: str, folder: Path) -> int:
    """Of the unpacked plan, or of the configuration and the state."""
    if "tfplan" in command:
        with zipfile.ZipFile(folder / "tfplan") as plan:
            return sum(member.file_size for member in plan.infolist())
    return sum(path.stat().st_size for path in folder.rglob("*") if path.suffix in (".tf", ".tfstate"))


def growth_row(program: str, name: str, command: str, folders: list[Path]) -> list[object]:
    small, large = (measure([program, *command.split()], folder, LONG_RUNS) for folder in folders)
    ratios = (input_bytes(command, folders[1]) / input_bytes(command, folders[0]),
              large.seconds / small.seconds, large.megabytes / small.megabytes)
    return [name, f"`{command.split(' --semantics')[0]}`", small, large, *(f"{ratio:.1f}" for ratio in ratios)]


def as_input_grows(program: str, engine: Engine, cache: Path) -> None:
    rows = []
    for shape in SHAPES:
        seed = estates.real(shape, ENGINE_SIZE, engine, cache)
        folders = ([estates.real(shape, SMALL_LAYERED_SIZE, engine, cache), seed] if shape is estates.layered
                   else [estates.grown(shape, size, seed, cache) for size in SIZES])
        rows += [growth_row(program, shape.__name__, command, folders) for command in GROWING_COMMANDS]
    for size in SIZES:
        estates.write(estates.chain(size, 1), cache / f"chain-{size}")
    rows.append(growth_row(program, "new chain", "order . --no-state", [cache / f"chain-{size}" for size in SIZES]))
    table(["shape", "command", "small", "large", "input, times", "time, times", "memory, times"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["order", "deps", "growth"], help="order, deps or growth")
    parser.add_argument("--program", type=Path, help="by default, build/lifegraph is built and used")
    parser.add_argument("--cache", type=Path, default=ROOT / "build-estates", help="where plans are kept")
    options = parser.parse_args()
    if not options.program:
        subprocess.run([ROOT / "scripts/packages", "build", "bench"], check=True)
        subprocess.run([ROOT / "scripts/build", "build"], check=True)
    program, cache = str((options.program or ROOT / "build/lifegraph").resolve()), options.cache.resolve()
    both = [engines.find(name, cache) for name in engines.PACKAGES]
    print(", ".join(f"{engine.name} {engine.version}" for engine in both), end="\n\n", flush=True)
    if "order" in options.parts:
        beside_engines(program, both, cache, "order tfplan", "graph -plan=tfplan")
    if "deps" in options.parts:
        beside_engines(program, both, cache, "deps . --all", "graph")
    if "growth" in options.parts:
        as_input_grows(program, both[0], cache)


if __name__ == "__main__":
    main()
