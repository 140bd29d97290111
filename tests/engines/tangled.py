#!/usr/bin/env python3
"""tangled.py SEED COUNT FOLDER: seeded two-step cases that mix the language's rarer features.

They have nested modules with count, for_each and depends_on, literal keys, conditions, validations,
outputs with depends_on, checks, removed blocks, a second provider configuration and plan flags.
Record them with the null provider at hand, and hold lifegraph to the recordings.
"""

import copy
import random
import sys
from dataclasses import dataclass, field
from pathlib import Path

STATE = '{"version": 4, "serial": 1, "lineage": "x", "outputs": {}, "resources": []}\n'
READ = 'backend = "local"\n  config = { path = "empty.json" }'


@dataclass
class Item:
    kind: str  # resource, null, data or module
    size: int = 0  # 0: no count or for_each
    keyed: bool = False
    cbd: bool = False
    soft: int = 0
    hard: int = 0
    uses: dict[str, str] = field(default_factory=dict)  # an earlier item, or "var" -> how
    inside: "Scope" = field(default_factory=dict)
    validated: bool = False


Scope = dict[str, Item]
Files = dict[str, str]
PREFIXES = {"resource": "terraform_data", "null": "null_resource", "module": "module",
            "data": "data.terraform_remote_state"}


def address(name: str, scope: Scope) -> str:
    return f"{PREFIXES[scope[name].kind]}.{name}"


def value(name: str, scope: Scope, whole: bool) -> str:
    if name == "var":
        return "var.given"
    item, base = scope[name], address(name, scope)
    attribute = "defaults" if item.kind == "data" else "id"
    if not item.size:
        return f"{base}.{attribute}"
    if whole:
        return f"[for one in {base} : one.{attribute}]"
    return f'{base}["k0"].{attribute}' if item.keyed else f"{base}[0].{attribute}"


def item_text(name: str, scope: Scope) -> str:
    item = scope[name]

    def values(side: str, version: int = 0) -> str:
        found = [value(used, scope, how.endswith("-all")) for used, how in item.uses.items()
                 if how.startswith(side)]
        return f"[{', '.join([str(version), *found])}]"

    keys = ", ".join(f'"k{i}"' for i in range(item.size))
    lines = [f"for_each = toset([{keys}])" if item.keyed else f"count = {item.size}"] * bool(item.size)
    waits = [address(used, scope) for used, how in item.uses.items() if how == "order" and used != "var"]
    lines += [f"depends_on = [{', '.join(waits)}]"] * bool(waits)
    soft, hard = values("soft", item.soft), values("hard", item.hard)
    lifecycle = ["create_before_destroy = true"] * item.cbd
    if "condition" in item.uses.values():
        lifecycle.append(f'precondition {{\ncondition = length({values("condition")}) > 0\n'
                         'error_message = "Never."\n}')
    settings = ["lifecycle {", *lifecycle, "}"] * bool(lifecycle)
    if item.kind == "module":
        head, lines = f'module "{name}"', [*lines, f'source = "./{name}"', f"given = {hard}", f"spare = {soft}"]
    elif item.kind == "data":
        head, lines = f'data "terraform_remote_state" "{name}"', [*lines, READ, f"defaults = {{ v = {hard} }}"]
    elif item.kind == "null":
        head = f'resource "null_resource" "{name}"'
        lines += [f"triggers = {{ v = jsonencode({hard}) }}", *settings]
    else:
        head = f'resource "terraform_data" "{name}"'
        lines += [f"input = {soft}", f"triggers_replace = {hard}", *settings]
    return head + " {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def scope_files(scope: Scope, call: Item | None) -> Files:
    parts = [item_text(name, scope) for name in scope]
    if call:
        validation = 'validation {\ncondition = length(var.spare) > 0\nerror_message = "Never."\n}\n'
        names = list(scope)
        waits = f"depends_on = [{address(names[-1], scope)}]\n" if call.cbd and names else ""
        parts += ['variable "given" {}\n', f'variable "spare" {{\n{validation * call.validated}}}\n',
                  f'output "id" {{\nvalue = {value(names[0], scope, True) if names else 0}\n{waits}}}\n']
    files = {"main.tf": "\n".join(parts)}
    for name, item in scope.items():
        if item.kind == "module":
            files |= {f"{name}/{path}": text for path, text in scope_files(item.inside, item).items()}
    return files


class Generator:
    def __init__(self, seed: str) -> None:
        self.random, self.count = random.Random(seed), 0

    def chance(self, p: float) -> bool:
        return self.random.random() < p

    def link(self, item: Item, earlier: list[str], depth: int, p: float) -> None:
        for used in earlier + ["var"] * (depth > 0):
            if used not in item.uses and self.chance(p):
                item.uses[used] = self.random.choice(
                    ["soft", "hard", "hard", "soft-all", "hard-all", "order", "condition"])

    def add(self, scope: Scope, depth: int) -> None:
        kind = self.random.choices(list(PREFIXES), [7, 1, 3 - depth * 1.5, 1])[0]
        item = Item(kind, self.random.choice([0, 0, 2]), self.chance(0.5), self.chance(0.15),
                    validated=self.chance(0.3))
        self.link(item, list(scope), depth, 0.5)
        for _ in range(self.random.randint(1, 3) * (kind == "module")):
            self.add(item.inside, depth + 1)
        self.count += 1
        scope[f"n{self.count}"] = item

    def edit(self, scope: Scope, path: str, extras: list[str]) -> None:
        depth = path.count("module.")
        for name in list(scope):
            if self.chance(0.1):
                if scope[name].kind != "data" and self.chance(0.3):
                    extras.append(f"removed {{\nfrom = {path}{address(name, scope)}\n"
                                  "lifecycle {\ndestroy = false\n}\n}\n")
                del scope[name]
        if self.chance(0.25):
            self.add(scope, depth)
        earlier: list[str] = []
        for name, item in scope.items():
            item.uses = {used: how for used, how in item.uses.items()
                         if used in [*earlier, "var"] and self.chance(0.9)}
            self.link(item, earlier, depth, 0.1)
            item.soft += self.chance(0.2)
            item.hard += self.chance(0.2)
            item.cbd ^= self.chance(0.05)
            item.size = self.random.randint(1, 3) if item.size and self.chance(0.3) else item.size
            if item.kind == "module":
                self.edit(item.inside, f"{path}module.{name}.", extras)
            earlier.append(name)

    def flags(self, scope: Scope) -> str:
        name = self.random.choice(list(scope))
        key = ('["k0"]' if scope[name].keyed else "[0]") * (bool(scope[name].size) and self.chance(0.5))
        target = f"'{address(name, scope)}{key}'"
        return self.random.choice(["-destroy", "-refresh=false", f"-target={target}", f"-exclude={target}",
                                   f"-destroy -target={target}", "-destroy -refresh=false"])

    def case(self) -> Files:
        old: Scope = {}
        for _ in range(self.random.randint(3, 5)):
            self.add(old, 0)
        new, extras = copy.deepcopy(old), []
        self.edit(new, "", extras)
        if new and self.chance(0.12):
            used = value(self.random.choice(list(new)), new, True)
            extras.append(f'check "last" {{\ndata "terraform_remote_state" "probe" {{\n{READ}\n'
                          f"defaults = {{ v = {used} }}\n}}\nassert {{\ncondition = "
                          'data.terraform_remote_state.probe.backend != ""\nerror_message = "Never."\n}\n}\n')
        steps = [scope_files(old, None), scope_files(new, None)]
        steps[1]["main.tf"] += "".join(extras)
        if new and self.chance(0.3):
            steps[1]["args"] = self.flags(new)
        return {f"{number}/{path}": text for number, files in enumerate(steps, 1)
                for path, text in {**files, "empty.json": STATE}.items()}


def main(seed: str, count: int, folder: Path) -> None:
    for index in range(count):
        name = f"tangled-{seed}-{index:04}"
        for path, text in Generator(name).case().items():
            (folder / name / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / name / path).write_text(text)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
