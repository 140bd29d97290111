#include "support/idle.h"
#include "support/watching.h"

static void end_round(const lg_rule *rule, lg_walk *walk) {
    (void)rule;
    lg_ids forced = lg_force_late_triggers(walk);
    lg_span stale = lg_graph_reach(
        lg_walk_graph(walk), (lg_span){.items = forced.items, .count = forced.count}, LG_LATER);
    LG_EACH (node, stale) {
        lg_walk_again(walk, *node);
    }
}

static const lg_plan_hooks hooks = {
    .changes_actions = true, .is_idle = lg_has_plain_lifecycles, .end_round = end_round};

const lg_rule lg_rule_back_propagate = {
    .abi = LG_RULE_ABI,
    .name = "back-propagate",
    .description = "When a trigger fires for a block that is already planned, the next round plans "
                   "it and all its dependents again.",
    .phase = LG_PHASE_PLAN,
    .plan = &hooks,
};
