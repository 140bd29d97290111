#include "support/spent.h"
#include "support/watching.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    lg_link_opt_in(graph, rewrite, LG_NEEDED_FOR_CREATION, LG_TARGETS_WAIT);
}

const lg_rule lg_rule_create_before_users = {
    .abi = LG_RULE_ABI,
    .name = "create-before-users",
    .description = "What needed_for_creation names comes after the block that names it.",
    .reason = "the other is needed for its creation",
    .phase = LG_PHASE_CONFIG,
    .apply = apply,
};
