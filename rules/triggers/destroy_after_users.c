#include "support/spent.h"

#include <lifegraph/rule.h>

static void wait_for_user(const lg_graph *graph, lg_rewrite *rewrite, lg_id create, lg_id destroy,
                          lg_id user) {
    lg_span nodes = lg_graph_nodes_near(graph, create, user);
    LG_EACH (node, nodes) {
        if (lg_node_is_operation(lg_graph_node(graph, *node))) {
            lg_rewrite_connect(rewrite, *node, destroy, LG_PAIRS_NOT_APART,
                               (lg_cause){LG_CAUSE_RULE, LG_NONE});
        }
    }
}

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    lg_flags spent = lg_graph_flag(graph, LG_STORED_SPENT);
    lg_nodes nodes = lg_graph_nodes(graph);
    for (lg_id create = 0; create < nodes.count; create++) {
        lg_node end = nodes.items[create];
        if (end.removed || end.action != LG_ACTION_CREATE || !(end.flags & spent)) {
            continue;
        }
        const lg_opt_in *users =
            lg_block_opt_in(lg_graph_block(graph, create), LG_NEEDED_FOR_CREATION);
        if (!users) {
            continue; /* the flag is the state's, in a semantics with no rule that clears it */
        }
        /* The first time, the object that it replaces may have a destroy of its own. */
        bool is_second = end.flags & LG_FLAG_REPLACING;
        end.action = is_second ? LG_ACTION_CUSTOM : LG_ACTION_DESTROY;
        end.verb = is_second ? "discard" : NULL;
        end.flags = LG_FLAG_ENDER | (end.flags & (LG_FLAG_CONFIGURED | LG_FLAG_CHANGING));
        lg_id destroy = lg_rewrite_add_node(rewrite, end);
        lg_rewrite_connect(rewrite, create, destroy, LG_PAIRS_SAME_INSTANCE,
                           (lg_cause){LG_CAUSE_RULE, LG_NONE});
        LG_EACH (user, users->targets) {
            wait_for_user(graph, rewrite, create, destroy, *user);
        }
    }
}

const lg_rule lg_rule_destroy_after_users = {
    .abi = LG_RULE_ABI,
    .name = "destroy-after-users",
    .description = "An object that is made for its users is destroyed after their operations.",
    .reason = "what is needed for a creation lasts until that is over",
    .phase = LG_PHASE_ORDER,
    .apply = apply,
};
