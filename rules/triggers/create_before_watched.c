#include "support/watching.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    lg_link_opt_in(graph, rewrite, "replace_triggered_by_creation_of", LG_TARGETS_WAIT);
}

const lg_rule lg_rule_create_before_watched = {
    .abi = LG_RULE_ABI,
    .name = "create-before-watched",
    .description =
        "What replace_triggered_by_creation_of names comes after the block that names it.",
    .reason = "the other names it in replace_triggered_by_creation_of",
    .phase = LG_PHASE_CONFIG,
    .apply = apply,
};
