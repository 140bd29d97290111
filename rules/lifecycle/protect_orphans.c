#include "support/lifecycle_flags.h"
#include "support/written.h"

static void finish(const lg_rule *rule, lg_walk *walk, const lg_changes *changes) {
    (void)rule;
    LG_EACH (object, changes->objects) {
        const lg_block *block = &changes->outline.blocks.items[object->block];
        bool orphaned = !block->configured || object->reason == LG_REASON_MODULE_REMOVED;
        if (orphaned && object->action == LG_ACTION_DESTROY && !object->deposed &&
            lg_was_stored(object, LG_STORED_PREVENT_DESTROY)) {
            lg_walk_refuse(walk, block->range,
                           "%s was last applied with prevent_destroy, and the plan would destroy "
                           "it: put it back and apply it with the flag off first",
                           object->address);
        }
    }
}

static const lg_plan_hooks hooks = {.finish = finish};

const lg_rule lg_rule_protect_orphans = {
    .abi = LG_RULE_ABI,
    .name = "protect-orphans",
    .description = "A plan may not destroy an object whose block or module instance is gone, if "
                   "the state keeps prevent_destroy with it.",
    .phase = LG_PHASE_PLAN,
    .plan = &hooks,
};
