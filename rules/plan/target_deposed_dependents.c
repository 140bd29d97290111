#include <lifegraph/plan_hooks.h>

static const lg_plan_hooks hooks = {.targets_deposed_dependents = true};

const lg_rule lg_rule_target_deposed_dependents = {
    .abi = LG_RULE_ABI,
    .name = "target-deposed-dependents",
    .description =
        "A -target that takes in a deposed object takes in the deposed objects of its dependents.",
    .phase = LG_PHASE_PLAN,
    .plan = &hooks,
};
