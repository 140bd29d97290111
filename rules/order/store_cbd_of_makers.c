#include "support/made_cbd.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    lg_mark_makers_without_cbd(graph, rewrite, false);
}

const lg_rule lg_rule_store_cbd_of_makers = {
    .abi = LG_RULE_ABI,
    .name = "store-cbd-of-makers",
    .description = "A create or update does not store a create_before_destroy that reached its "
                   "block only through a literal key of another instance.",
    .phase = LG_PHASE_ORDER,
    .apply = apply,
};
