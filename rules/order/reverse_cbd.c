#include "support/selection.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    lg_nodes nodes = lg_graph_nodes(graph);
    lg_edges edges = lg_graph_edges(graph);
    for (lg_id id = 0; id < edges.count; id++) {
        const lg_edge *edge = &edges.items[id];
        const lg_node *before = &nodes.items[edge->before];
        if (before->action == LG_ACTION_DESTROY &&
            before->flags & (LG_FLAG_CBD | LG_FLAG_DEPOSED) && !edge->removed &&
            lg_node_is_evaluated(graph, edge->after)) {
            lg_rewrite_reverse_edge(rewrite, id, edge->before);
        }
    }
}

const lg_rule lg_rule_reverse_cbd = {
    .abi = LG_RULE_ABI,
    .name = "reverse-cbd",
    .description = "The destroy of a create_before_destroy or deposed object comes after, not "
                   "before, the creates, updates and reads that it is related to.",
    .reason = LG_REASON_FOR_CBD,
    .phase = LG_PHASE_ORDER,
    .apply = apply,
};
