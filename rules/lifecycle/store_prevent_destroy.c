#include "support/lifecycle_flags.h"
#include "support/selection.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    lg_flags stored = lg_graph_flag(graph, LG_STORED_PREVENT_DESTROY);
    for (lg_id node = 0; node < lg_graph_nodes(graph).count; node++) {
        if (!lg_object_is_renewed(graph, node)) {
            continue;
        }
        if (lg_node_has(graph, node, LG_FLAG_PREVENT_DESTROY) ||
            lg_node_has(graph, lg_graph_node(graph, node)->block, LG_FLAG_PREVENT_DESTROY)) {
            lg_rewrite_set_flags(rewrite, node, stored, LG_NONE);
        } else if (lg_node_has(graph, node, stored)) {
            lg_rewrite_clear_flags(rewrite, node, stored);
        }
    }
}

const lg_rule lg_rule_store_prevent_destroy = {
    .abi = LG_RULE_ABI,
    .name = "store-prevent-destroy",
    .description = "An object that is still configured takes prevent_destroy from its block; any "
                   "other keeps the state's.",
    .phase = LG_PHASE_STORE,
    .apply = apply,
};
