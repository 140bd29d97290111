#include "support/idle.h"
#include "support/watching.h"

#include <lifegraph/limits.h>

/* The first resource or data source whose last two plannings differ, or NULL. */
static const lg_block *find_restless(const lg_walk *walk) {
    const lg_outline *outline = &lg_graph_changes(lg_walk_graph(walk))->outline;
    for (lg_id id = 0; id < outline->blocks.count; id++) {
        if (lg_walk_objects(walk, id).count && lg_walk_differs(walk, id)) {
            return &outline->blocks.items[id];
        }
    }
    return NULL;
}

static void end_round(const lg_rule *rule, lg_walk *walk) {
    uint32_t *idle_rounds = lg_walk_memory(walk, rule, sizeof *idle_rounds);
    if (lg_force_late_triggers(walk).count) {
        *idle_rounds = 0;
        lg_plan_all_again(walk);
        return;
    }
    const lg_block *restless = lg_walk_round(walk) > 1 ? find_restless(walk) : NULL;
    if (restless && ++*idle_rounds == LG_LIMIT_IDLE_ROUNDS) {
        lg_walk_refuse(walk, restless->range,
                       "planning does not settle: %s is still planned differently after %d rounds "
                       "in which no trigger fired",
                       restless->address, LG_LIMIT_IDLE_ROUNDS);
    } else if (restless) {
        lg_plan_all_again(walk);
    }
}

static const lg_plan_hooks hooks = {
    .changes_actions = true, .is_idle = lg_has_plain_lifecycles, .end_round = end_round};

const lg_rule lg_rule_replan = {
    .abi = LG_RULE_ABI,
    .name = "replan",
    .description = "When a trigger fires late, everything is planned again with its block forced, "
                   "until two rounds give the same actions and values.",
    .phase = LG_PHASE_PLAN,
    .plan = &hooks,
};
