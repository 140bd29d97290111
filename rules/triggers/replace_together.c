#include "support/watching.h"

static const lg_tie tie = {"replaced_together", LG_OWNER_WAITS | LG_TARGETS_WAIT, false};

const lg_rule lg_rule_replace_together = {
    .abi = LG_RULE_ABI,
    .name = "replace-together",
    .description =
        "Of two blocks that replaced_together joins, each is replaced whenever the other is.",
    .reason = "its action follows from the other's",
    .phase = LG_PHASE_PLAN,
    .apply = lg_tie_apply,
    .plan = &lg_tie_hooks,
    .data = &tie,
};
