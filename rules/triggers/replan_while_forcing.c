#include "support/idle.h"
#include "support/watching.h"

static void end_round(const lg_rule *rule, lg_walk *walk) {
    (void)rule;
    if (lg_force_late_triggers(walk).count) {
        lg_plan_all_again(walk);
    }
}

static const lg_plan_hooks hooks = {
    .changes_actions = true, .is_idle = lg_has_plain_lifecycles, .end_round = end_round};

const lg_rule lg_rule_replan_while_forcing = {
    .abi = LG_RULE_ABI,
    .name = "replan-while-forcing",
    .description = "When a trigger fires late, everything is planned again with its block forced, "
                   "until a round forces nothing more.",
    .phase = LG_PHASE_PLAN,
    .plan = &hooks,
};
