#include <lifegraph/plan_hooks.h>

static bool moves_module(const lg_rule *rule, const lg_module *called) {
    (void)rule;
    return !called->opaque;
}

static const lg_plan_hooks hooks = {.moves_module = moves_module};

const lg_rule lg_rule_move_counted_modules = {
    .abi = LG_RULE_ABI,
    .name = "move-counted-modules",
    .description = "A module call that gains or loses count takes its objects to or from [0].",
    .phase = LG_PHASE_PLAN,
    .plan = &hooks,
};
