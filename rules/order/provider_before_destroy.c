#include "support/selection.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    lg_nodes nodes = lg_graph_nodes(graph);
    for (lg_id node = 0; node < nodes.count; node++) {
        const lg_object *object = lg_graph_object(graph, node);
        if (object && object->provider != LG_NONE && lg_node_has(graph, node, LG_FLAG_ENDER)) {
            lg_rewrite_connect(rewrite, object->provider, node, LG_PAIRS_ALL,
                               (lg_cause){LG_CAUSE_RULE, LG_NONE});
        }
    }
}

const lg_rule lg_rule_provider_before_destroy = {
    .abi = LG_RULE_ABI,
    .name = "provider-before-destroy",
    .description = "A destroy or forget comes after the configuration of its provider.",
    .reason = "it needs that provider to be configured",
    .phase = LG_PHASE_ORDER,
    .apply = apply,
};
