"""approximate.py PROGRAM CORPUS...: how much of the recorded orders plan JSON alone recovers."""

import json
import sys

from answers import order, ordered_pairs, recordings_with_plans
from cases import happens_before

LEAST_SHARE = 0.9


def main(program: str, corpora: list[str]) -> None:
    recorded = recovered = invented = plans = exact = cycles = cycles_found = 0
    for name, _, recording in recordings_with_plans(corpora):
        answer = order(program, json.dumps(recording["plan"]).encode())
        if not answer.get("approximate"):
            sys.exit(f"{name}: not marked approximate ({answer['result']})")
        if recording["result"] == "cycle":
            cycles += 1
            cycles_found += answer["result"] == "cycle"
            continue
        names = {operation: operation for operation in recording["operations"]}
        wanted = happens_before(map(tuple, recording["order"]), names)
        found = ordered_pairs(answer)
        recorded += len(wanted)
        recovered += len(wanted & found)
        invented += len(found - wanted)
        plans += 1
        exact += found == wanted
    print(f"plan JSON alone: {recovered} of {recorded} ordered pairs ({recovered / recorded:.1%}) "
          f"and {invented} wrong ones; {exact} of {plans} orders exact; "
          f"{cycles_found} of {cycles} cycles found")
    sys.exit(recovered < LEAST_SHARE * recorded)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
