#include "support/selection.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    for (lg_id node = 0; node < lg_graph_nodes(graph).count; node++) {
        lg_id close = lg_block_is_removed(graph, node)
                          ? lg_close_around(lg_rewrite_arena(rewrite), graph, node)
                          : LG_NONE;
        if (close != LG_NONE) {
            lg_rewrite_connect(rewrite, node, close, LG_PAIRS_ALL,
                               (lg_cause){LG_CAUSE_RULE, LG_NONE});
        }
    }
}

const lg_rule lg_rule_close_after_removed = {
    .abi = LG_RULE_ABI,
    .name = "close-after-removed",
    .description = "While planning, what depends on a whole module depends on the resources that "
                   "were removed from it too.",
    .reason = "it was removed from that module",
    .phase = LG_PHASE_CONFIG,
    .apply = apply,
};
