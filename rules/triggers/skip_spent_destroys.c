#include "support/spent.h"
#include "support/written.h"

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    lg_nodes nodes = lg_graph_nodes(graph);
    for (lg_id id = 0; id < nodes.count; id++) {
        const lg_node *node = &nodes.items[id];
        const lg_object *object = lg_graph_object(graph, id);
        if (!object || object->deposed || !lg_was_stored(object, LG_STORED_SPENT)) {
            continue;
        }
        if (node->action == LG_ACTION_DESTROY) {
            lg_rewrite_set_action(rewrite, id, LG_ACTION_FORGET, NULL);
        } else if (node->action == LG_ACTION_REPLACE &&
                   node->flags & lg_graph_flag(graph, LG_STORED_SPENT)) {
            lg_rewrite_set_action(rewrite, id, LG_ACTION_CREATE, NULL);
            lg_rewrite_set_flags(rewrite, id, LG_FLAG_MAKER, LG_NONE);
            lg_rewrite_clear_flags(rewrite, id, LG_FLAG_REPLACING);
        }
    }
}

const lg_rule lg_rule_skip_spent_destroys = {
    .abi = LG_RULE_ABI,
    .name = "skip-spent-destroys",
    .description = "A spent object is gone already: to use it again is a create, and to remove it "
                   "is a forget.",
    .phase = LG_PHASE_ORDER,
    .apply = apply,
};
