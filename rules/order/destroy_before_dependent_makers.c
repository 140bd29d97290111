#include "support/selection.h"

/* A read that is put off leaves no object in the plan's state. A check's is read while planning. */
static bool is_new_maker(const lg_graph *graph, lg_id id) {
    const lg_node *node = lg_graph_node(graph, id);
    if (!(node->flags & LG_FLAG_MAKER) || node->removed) {
        return false;
    }
    return node->action == LG_ACTION_READ
               ? lg_graph_object(graph, id)->reason != LG_REASON_INSIDE_CHECK
               : !(node->flags & LG_FLAG_EXISTS);
}

static void connect_enders(const lg_graph *graph, lg_rewrite *rewrite, lg_id block, lg_id maker) {
    lg_span near = lg_graph_nodes_near(graph, maker, block);
    LG_EACH (ender, near) {
        if (lg_node_has(graph, *ender, LG_FLAG_ENDER)) {
            lg_rewrite_connect(rewrite, *ender, maker, LG_PAIRS_NOT_APART,
                               (lg_cause){LG_CAUSE_DEPENDENCY, maker});
        }
    }
}

/* A new object depends on each block that it comes after. Searching forward from the enders keeps
 * a long chain of new blocks linear. */
static void connect_new_makers(const lg_graph *graph, lg_rewrite *rewrite) {
    lg_arena *arena = lg_rewrite_arena(rewrite);
    lg_ids starts = {0};
    for (lg_id block = 0; block < lg_graph_changes(graph)->outline.blocks.count; block++) {
        bool has_ender = false;
        starts.count = 0;
        LG_PUSH(arena, &starts, block);
        lg_span nodes = lg_graph_nodes_of_block(graph, block);
        LG_EACH (node, nodes) {
            if (lg_node_has(graph, *node, LG_FLAG_ENDER)) {
                has_ender = true;
            } else {
                LG_PUSH(arena, &starts, *node);
            }
        }
        if (!has_ender) {
            continue;
        }
        lg_span later = lg_graph_reach(
            graph, (lg_span){.items = starts.items, .count = starts.count}, LG_LATER);
        LG_EACH (maker, later) {
            if (is_new_maker(graph, *maker) && lg_graph_node(graph, *maker)->block != block) {
                connect_enders(graph, rewrite, block, *maker);
            }
        }
    }
}

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    lg_nodes nodes = lg_graph_nodes(graph);
    lg_flags present = 0;
    LG_EACH (node, nodes) {
        present |= node->flags;
    }
    bool any_new = false;
    for (lg_id maker = 0; maker < nodes.count && present & LG_FLAG_ENDER; maker++) {
        if (is_new_maker(graph, maker)) {
            any_new = true;
        } else if (lg_node_has(graph, maker, LG_FLAG_MAKER) &&
                   nodes.items[maker].action != LG_ACTION_READ) {
            lg_span dependencies = lg_graph_dependencies(graph, maker);
            LG_EACH (block, dependencies) {
                connect_enders(graph, rewrite, *block, maker);
            }
        }
    }
    if (any_new) {
        connect_new_makers(graph, rewrite);
    }
}

const lg_rule lg_rule_destroy_before_dependent_makers = {
    .abi = LG_RULE_ABI,
    .name = "destroy-before-dependent-makers",
    .description =
        "A destroy comes before the create, update or read of each object that depends on it.",
    .phase = LG_PHASE_ORDER,
    .apply = apply,
};
