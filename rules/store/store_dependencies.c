#include "support/selection.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    bool refreshed = !lg_graph_changes(graph)->flags.skip_refresh;
    for (lg_id node = 0; node < lg_graph_nodes(graph).count; node++) {
        if (!lg_object_is_renewed(graph, node)) {
            continue;
        }
        if (!lg_node_has(graph, node, LG_FLAG_CHANGING)) {
            lg_rewrite_clear_flags(rewrite, node, LG_FLAG_STORED_DEPENDENCIES);
            lg_rewrite_set_flags(rewrite, node, LG_FLAG_CONFIGURED_DEPENDENCIES, LG_NONE);
        } else if (refreshed && !lg_graph_object(graph, node)->imported) {
            lg_rewrite_set_flags(rewrite, node, LG_FLAG_CONFIGURED_DEPENDENCIES, LG_NONE);
        }
    }
}

const lg_rule lg_rule_store_dependencies = {
    .abi = LG_RULE_ABI,
    .name = "store-dependencies",
    .description = "An unchanged object takes its block's dependencies; a changing one adds them "
                   "to the state's, unless -refresh=false.",
    .phase = LG_PHASE_STORE,
    .apply = apply,
};
