#include <lifegraph/plan_hooks.h>

static void decide(const lg_rule *rule, lg_walk *walk, lg_object *object) {
    (void)rule;
    if (lg_walk_trigger(walk, object) && object->exists && !object->tainted) {
        object->action = LG_ACTION_REPLACE;
        object->reason = LG_REASON_TRIGGERED;
    }
}

static const lg_plan_hooks hooks = {.decide = decide};

const lg_rule lg_rule_replace_triggered_by = {
    .abi = LG_RULE_ABI,
    .name = "replace-triggered-by",
    .description = "An object is replaced if its replace_triggered_by names an update or a "
                   "replacement.",
    .phase = LG_PHASE_PLAN,
    .plan = &hooks,
};
