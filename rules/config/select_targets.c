#include "support/selection.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    if (!lg_graph_changes(graph)->flags.targets.count) {
        return;
    }
    lg_graph_reach(graph, lg_nodes_with(lg_rewrite_arena(rewrite), graph, LG_FLAG_TARGETED, 0),
                   LG_EARLIER);
    for (lg_id node = 0; node < lg_graph_nodes(graph).count; node++) {
        if (!lg_graph_reached(graph, node)) {
            lg_rewrite_set_flags(rewrite, node, LG_FLAG_SKIPPED, LG_NONE);
        }
    }
}

const lg_rule lg_rule_select_targets = {
    .abi = LG_RULE_ABI,
    .name = "select-targets",
    .description = "With -target, planning skips each block that no target comes after.",
    .phase = LG_PHASE_CONFIG,
    .apply = apply,
};
