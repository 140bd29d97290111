#include <lifegraph/rule.h>

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    lg_edges edges = lg_graph_edges(graph);
    for (lg_id id = 0; id < edges.count; id++) {
        const lg_edge *edge = &edges.items[id];
        const lg_reference *reference = lg_graph_reference(graph, id);
        if (!edge->removed || !reference || reference->kind != LG_REFERENCE_DEPENDS_ON) {
            continue;
        }
        /* The planner puts a read off for references, and not for the edges of a rule. */
        lg_block_kind kind = lg_graph_block(graph, edge->after)->kind;
        if (kind == LG_BLOCK_DATA || kind == LG_BLOCK_MODULE_OPEN) {
            lg_rewrite_connect(rewrite, edge->before, edge->after, LG_PAIRS_ALL,
                               (lg_cause){LG_CAUSE_RULE, LG_NONE});
        } else {
            lg_rewrite_copy_edge(rewrite, id, edge->before, edge->after);
        }
    }
}

const lg_rule lg_rule_restore_depends_on = {
    .abi = LG_RULE_ABI,
    .name = "restore-depends-on",
    .description = "Puts depends_on back, as an edge that orders operations and defers no read.",
    .reason = "depends_on orders them in time",
    .phase = LG_PHASE_CONFIG,
    .apply = apply,
};
