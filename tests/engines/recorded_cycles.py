"""What the checks of recorded cycles share. `cases` comes with the recordings, on PYTHONPATH."""

import argparse
import base64
import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cases import Json, args_of, read_cases, steps_of, write_folder

ENVIRONMENT = {**os.environ, "CHECKPOINT_DISABLE": "1", "TF_CLI_CONFIG_FILE": os.devnull}
STATE = "terraform.tfstate"


@dataclass
class Cycle:
    case: Json
    recording: Json

    @property
    def name(self) -> str:
        return str(self.case["name"])

    @property
    def steps(self) -> list[str]:
        return list(steps_of(self.case))

    def write_step(self, step: str, folder: Path) -> None:
        """Puts one step's files in the folder, in place of all but the state."""
        for path in folder.iterdir():
            if path.is_dir():
                shutil.rmtree(path)
            elif path.name != STATE:
                path.unlink()
        write_folder({name.removeprefix(f"{step}/"): text for name, text in self.case["files"].items()
                      if name.startswith(f"{step}/")}, folder)

    def set_up(self, folder: Path) -> None:
        """The last step, with the recorded state and any saved plan."""
        self.write_step(self.steps[-1], folder)
        state = self.recording["state"] or {"version": 4}
        (folder / STATE).write_text(json.dumps(state))
        if "saved_plan" in self.recording:
            (folder / "tfplan").write_bytes(base64.b64decode(self.recording["saved_plan"]))

    def operands(self, kind: str) -> list[str]:
        if kind == "saved-plan" and "saved_plan" in self.recording:
            return ["tfplan"]
        return [".", "--state", STATE, *args_of(self.case, self.steps[-1])]


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("lifegraph", type=lambda path: str(Path(path).resolve()))
    parser.add_argument("corpora", type=Path, nargs="+", help="recorded cases, as .jsonl.gz")
    parser.add_argument("--engine", help="its executable; with none, only lifegraph is run")
    parser.add_argument("--semantics", choices=["terraform", "opentofu"], default="terraform")
    parser.add_argument("--plugin-dir", help="providers, for cases that need more than the built-in")
    parser.add_argument("--input", choices=["saved-plan", "state"], default="saved-plan")
    parser.add_argument("--result", choices=["cycle", "config-cycle"], default="cycle")
    parser.add_argument("--only", action="append", help="the name of a case")
    return parser


def cycles(options: argparse.Namespace) -> Iterator[Cycle]:
    for corpus in options.corpora:
        for case in read_cases(corpus):
            for engine, recording in case["engines"].items():
                wanted = engine.startswith(options.semantics) and recording["result"] == options.result
                if wanted and (not options.only or case["name"] in options.only):
                    yield Cycle(case, recording)


def run(folder: Path, *words: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(words, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True,
                          stdin=subprocess.DEVNULL, timeout=300)


def install(options: argparse.Namespace, folder: Path) -> None:
    """Offline, and only as far as the folder needs."""
    uses_provider = any('"null_' in text or '"random_' in text or '"tls_' in text or '"local_' in text
                        for text in map(Path.read_text, folder.rglob("*.tf")))
    if options.plugin_dir and (uses_provider or "hashicorp/" in read_state(folder)):
        run(folder, options.engine, "init", f"-plugin-dir={options.plugin_dir}")
    elif any(path.is_dir() for path in folder.iterdir()):
        run(folder, options.engine, "get")


def read_state(folder: Path) -> str:
    return (folder / STATE).read_text() if (folder / STATE).exists() else ""
