#include "support/selection.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    if (lg_graph_changes(graph)->flags.targets.count) {
        lg_keep_only_needed(graph, rewrite,
                            lg_nodes_with(lg_rewrite_arena(rewrite), graph, LG_FLAG_TARGETED, 0));
    }
}

const lg_rule lg_rule_prune_untargeted = {
    .abi = LG_RULE_ABI,
    .name = "prune-untargeted",
    .description =
        "With -target, all that no target comes after is dropped, planned destroys included.",
    .phase = LG_PHASE_ORDER,
    .apply = apply,
};
