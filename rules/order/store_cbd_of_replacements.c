#include "support/made_cbd.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    lg_mark_makers_without_cbd(graph, rewrite, true);
}

const lg_rule lg_rule_store_cbd_of_replacements = {
    .abi = LG_RULE_ABI,
    .name = "store-cbd-of-replacements",
    .description = "As store-cbd-of-makers, but a replacement that creates first always stores it, "
                   "and passes it on.",
    .phase = LG_PHASE_ORDER,
    .apply = apply,
};
