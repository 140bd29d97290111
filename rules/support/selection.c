#include "support/selection.h"

#include <lifegraph/explain.h>

bool lg_node_is_evaluated(const lg_graph *graph, lg_id id) {
    const lg_node *node = lg_graph_node(graph, id);
    if (node->removed || node->group == LG_NONE) {
        return false;
    }
    return node->flags & LG_FLAG_MAKER ||
           (node->action == LG_ACTION_NONE && lg_graph_block(graph, id)->kind != LG_BLOCK_DATA &&
            lg_graph_block(graph, id)->has_conditions && lg_object_is_renewed(graph, id));
}

bool lg_block_is_removed(const lg_graph *graph, lg_id node) {
    const lg_block *block = lg_graph_block(graph, node);
    return block && block->kind == LG_BLOCK_RESOURCE && !block->configured;
}

lg_id lg_close_around(lg_arena *arena, const lg_graph *graph, lg_id node) {
    const lg_outline *outline = &lg_graph_changes(graph)->outline;
    lg_id open = lg_graph_block(graph, node)->module;
    if (open == LG_NONE) {
        return LG_NONE;
    }
    const char *module = lg_block_name(arena, &outline->blocks.items[open]);
    return lg_outline_find(outline, lg_arena_printf(arena, "%s (close)", module));
}

lg_span lg_nodes_with(lg_arena *arena, const lg_graph *graph, lg_flags any_of, lg_flags without) {
    lg_nodes nodes = lg_graph_nodes(graph);
    lg_ids found = {0};
    LG_EACH (node, nodes) {
        if (node->flags & any_of && !(node->flags & without) && !node->removed) {
            LG_PUSH(arena, &found, (lg_id)(node - nodes.items));
        }
    }
    return (lg_span){.items = found.items, .count = found.count};
}

void lg_keep_only_needed(const lg_graph *graph, lg_rewrite *rewrite, lg_span wanted) {
    lg_graph_reach(graph, wanted, LG_EARLIER);
    for (lg_id node = 0; node < lg_graph_nodes(graph).count; node++) {
        if (!lg_graph_reached(graph, node)) {
            lg_rewrite_remove_node(rewrite, node);
        }
    }
}

bool lg_object_is_renewed(const lg_graph *graph, lg_id id) {
    const lg_node *node = lg_graph_node(graph, id);
    if (node->group == LG_NONE || !(node->flags & LG_FLAG_CONFIGURED) ||
        node->flags & (LG_FLAG_DEPOSED | LG_FLAG_EXCLUDED)) {
        return false;
    }
    const lg_plan_flags *flags = &lg_graph_changes(graph)->flags;
    lg_flags of_block = lg_graph_node(graph, node->block)->flags;
    bool passed_over = of_block & LG_FLAG_SKIPPED || lg_graph_object(graph, id)->deferred ||
                       (of_block & LG_FLAG_TARGETED && !(node->flags & LG_FLAG_TARGETED));
    return !passed_over && !(flags->destroy && flags->skip_refresh);
}
