"""grouping.py PROGRAM CORPUS...: --no-grouping gives the same order, under every semantics."""

import base64
import json
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

from answers import order, ordered_pairs, recordings_with_plans


def semantics_names(program: str) -> list[str]:
    listed = subprocess.run([program, "rules", "--format", "json"], capture_output=True, check=True)
    return [semantics["name"] for semantics in json.loads(listed.stdout)["semantics"]]


def differences(job: tuple[str, str, bytes, list[str]]) -> list[str]:
    program, name, plan, names = job
    found = []
    for semantics in names:
        grouped = order(program, plan, "--semantics", semantics)
        single = order(program, plan, "--semantics", semantics, "--no-grouping")
        if (grouped["result"], ordered_pairs(grouped)) != (single["result"], ordered_pairs(single)):
            found.append(f"{name} under {semantics}: --no-grouping gives another order")
    return found


def main(program: str, corpora: list[str]) -> None:
    names = semantics_names(program)
    jobs = [(program, name, base64.b64decode(recording["saved_plan"]),
             ["opentofu"] if engine.startswith("opentofu") else names)
            for name, engine, recording in recordings_with_plans(corpora)]
    with ProcessPoolExecutor() as pool:
        faults = [fault for found in pool.map(differences, jobs, chunksize=16) for fault in found]
    for fault in faults:
        print(fault)
    print(f"no-grouping: {sum(len(job[3]) for job in jobs) - len(faults)} passed, {len(faults)} failed")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
