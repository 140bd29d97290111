#include "support/selection.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    if (lg_graph_changes(graph)->flags.destroy) {
        lg_keep_only_needed(graph, rewrite,
                            lg_nodes_with(lg_rewrite_arena(rewrite), graph, LG_FLAG_ENDER, 0));
    }
}

const lg_rule lg_rule_prune_destroy = {
    .abi = LG_RULE_ABI,
    .name = "prune-destroy",
    .description = "Under -destroy, all that no destroy needs is dropped.",
    .phase = LG_PHASE_ORDER,
    .apply = apply,
};
