#include "support/spent.h"

#include <lifegraph/rule.h>

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    lg_flags spent = lg_graph_flag(graph, LG_STORED_SPENT);
    lg_nodes nodes = lg_graph_nodes(graph);
    for (lg_id id = 0; id < nodes.count; id++) {
        lg_action action = nodes.items[id].action;
        if (action != LG_ACTION_CREATE && action != LG_ACTION_REPLACE) {
            continue;
        }
        const lg_opt_in *users = lg_block_opt_in(lg_graph_block(graph, id), LG_NEEDED_FOR_CREATION);
        if (users && users->value) {
            lg_rewrite_set_flags(rewrite, id, spent, LG_NONE);
        } else if (nodes.items[id].flags & spent) {
            lg_rewrite_clear_flags(rewrite, id, spent);
        }
    }
}

const lg_rule lg_rule_store_spent = {
    .abi = LG_RULE_ABI,
    .name = "store-spent",
    .description = "An object that is made for its users is marked in the state as spent.",
    .phase = LG_PHASE_STORE,
    .apply = apply,
};
