#include "support/selection.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    for (lg_id node = 0; node < lg_graph_nodes(graph).count; node++) {
        if (lg_node_is_evaluated(graph, node)) {
            lg_rewrite_connect(rewrite, lg_graph_node(graph, node)->block, node, LG_PAIRS_ALL,
                               (lg_cause){LG_CAUSE_BLOCK, LG_NONE});
        }
    }
}

const lg_rule lg_rule_block_before_operations = {
    .abi = LG_RULE_ABI,
    .name = "block-before-operations",
    .description = "A create, update or read comes after its block's node, and so after all that "
                   "any instance of the block refers to.",
    .phase = LG_PHASE_ORDER,
    .apply = apply,
};
