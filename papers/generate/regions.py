"""The kinds of region. Each takes the program and the words of its request, and gives Markdown."""

from collections.abc import Callable, Iterable

from . import cells
from .program import SAMPLES, SEED, Json, Program, scenario_path

ORDER_PROPERTIES = ["acyclic", "deterministic", "consistent"]

# By name: the command that is asked, and what is taken from its answer.
MEASURES: dict[str, tuple[str, Callable[[Json], str]]] = {
    "outcome": ("simulate", cells.outcome),
    "duration": ("simulate", cells.duration),
    "freshness": ("simulate", cells.freshness),
    "recovery": ("simulate", cells.recovery),
    "evaluations": ("simulate", cells.evaluations),
    "aftermath": ("simulate", cells.aftermath),
    "actions": ("plan", cells.actions),
    "cost": ("plan", cells.cost),
}


def table(head: list[str], rows: Iterable[list[str]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in [head, *rows]]
    return "\n".join([lines[0], "|" + "---|" * len(head), *lines[1:]])


def label(semantics: str) -> str:
    return " + ".join(f"`{part}`" for part in semantics.split("+"))


def link(scenario: str) -> str:
    return f"[{scenario.rsplit('/', 1)[-1]}](../{scenario_path(scenario)})"


def scenarios_of(word: str) -> list[str]:
    """FOLDER/A,B,OTHER/C: a name with no folder is in that of the one before."""
    names, folder = [], ""
    for name in word.split(","):
        written, _, stem = name.rpartition("/")
        folder = written or folder
        names.append(f"{folder}/{stem}")
    return names


def rule(program: Program, name: str) -> str:
    """The text of a rule in the rule language."""
    return "```hcl\n" + str(program.json("rules", name)["rules"][0]["definition"]) + "\n```"


def edits(program: Program, *semantics: str) -> str:
    """The rules that each semantics adds to terraform's pipeline, and takes from it."""

    def pipeline(name: str) -> list[str]:
        return list(program.json("rules", name)["semantics"][0]["rules"])

    def beyond(first: str, second: str) -> str:
        return ", ".join(f"`{name}`" for name in pipeline(first) if name not in pipeline(second)) or "–"

    rows = ([label(name), beyond(name, "terraform"), beyond("terraform", name)] for name in semantics)
    return table(["Semantics", "Rules added", "Rules removed"], rows)


def verdicts(program: Program, scope: str, blocks: str, properties: str, *semantics: str) -> str:
    names = ORDER_PROPERTIES if properties == "order" else properties.split(",")
    searches = [program.search(name, scope, blocks, f"--property={','.join(names)}") for name in semantics]
    refused = any(search["results"]["config-cycle"] for search in searches)
    counts = {"No plan": "config-cycle", "Apply cycles": "cycle"} if refused else {}
    rows = (
        [label(name), f"{search['bound']['cases']:,}"]
        + [f"{search['results'][result]:,}" for result in counts.values()]
        + [cells.verdict(search, wanted) for wanted in names]
        for name, search in zip(semantics, searches)
    )
    return f"{table(['Semantics', 'Cases', *counts, *names], rows)}\n\nBound: {cells.bound(searches[0])}."


def against(program: Program, scope: str, blocks: str, *semantics: str) -> str:
    """The properties of the order, and in how many cases each semantics departs from terraform."""
    searches = [program.search(name, scope, blocks, "--against=terraform") for name in semantics]
    rows = (
        [label(name), f"{search['bound']['cases']:,}"]
        + [cells.verdict(search, wanted) for wanted in ORDER_PROPERTIES]
        + [cells.total(search, "failing", "acyclic")]
        + [cells.total(search, "against", question) for question in ("helps", "hurts")]
        for name, search in zip(semantics, searches)
    )
    head = ["Semantics", "Cases", *ORDER_PROPERTIES, "Cycles", "Helps", "Hurts"]
    return f"{table(head, rows)}\n\nBound: {cells.bound(searches[0])}."


def counterexamples(program: Program, scope: str, blocks: str, *requests: str) -> str:
    """Each request is SEMANTICS:PROPERTY, where `hurts` counts as a property."""
    rows = []
    for request in requests:
        semantics, wanted = request.split(":")
        option = f"--property={wanted}" if scope == "triggers" else "--against=terraform"
        search = program.search(semantics, scope, blocks, option)
        found = cells.example({**search["properties"], **search.get("against", {})}[wanted])
        plans = "<br>*and then*<br>".join("<br>".join(case["blocks"]) for case in found["cases"])
        rows.append([label(semantics), wanted, plans, found["why"]])
    return table(["Semantics", "Property", "Smallest case", "What goes wrong"], rows)


def measure(program: Program, name: str, scenario: str, semantics: str) -> str:
    command, describe = MEASURES[name]
    if command == "simulate":
        return describe(program.simulate(scenario, semantics))
    return describe(program.on_scenario(command, scenario, semantics))


def by_semantics(program: Program, name: str, scenarios: str, *semantics: str) -> str:
    """One measure, with a row for each semantics and a column for each scenario."""
    columns = scenarios_of(scenarios)
    rows = ([label(row), *(measure(program, name, column, row) for column in columns)] for row in semantics)
    return table(["Semantics", *map(link, columns)], rows)


def by_scenario(program: Program, name: str, scenarios: str, *semantics: str) -> str:
    """The same, with a row for each scenario."""
    rows = (
        [link(row), *(measure(program, name, row, column) for column in semantics)]
        for row in scenarios_of(scenarios)
    )
    return table(["Scenario", *map(label, semantics)], rows)


def sampling(_: Program) -> str:
    return f"A time is the mean of {SAMPLES} simulated runs, with seed {SEED}."


KINDS: dict[str, Callable[..., str]] = {
    kind.__name__.replace("_", "-"): kind
    for kind in (rule, edits, verdicts, against, counterexamples, by_semantics, by_scenario, sampling)
}
