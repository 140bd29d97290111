#include "support/watching.h"

static const lg_tie tie = {"replace_triggered_by_creation_of", LG_OWNER_WAITS, true};

const lg_rule lg_rule_replace_on_creation = {
    .abi = LG_RULE_ABI,
    .name = "replace-on-creation",
    .description = "An object is replaced in each plan that creates or replaces what its "
                   "replace_triggered_by_creation_of names.",
    .reason = "its action follows from the other's",
    .phase = LG_PHASE_PLAN,
    .apply = lg_tie_apply,
    .plan = &lg_tie_hooks,
    .data = &tie,
};
