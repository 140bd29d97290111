#include "support/watching.h"

static const lg_tie tie = {"replaced_with", LG_OWNER_WAITS, false};

const lg_rule lg_rule_replace_with = {
    .abi = LG_RULE_ABI,
    .name = "replace-with",
    .description = "An object is replaced whenever what its replaced_with names is.",
    .reason = "its action follows from the other's",
    .phase = LG_PHASE_PLAN,
    .apply = lg_tie_apply,
    .plan = &lg_tie_hooks,
    .data = &tie,
};
