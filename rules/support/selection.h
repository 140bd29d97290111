/* Questions about nodes that several rules ask. */
#ifndef RULES_SELECTION_H
#define RULES_SELECTION_H

#include <lifegraph/rule.h>

static inline bool lg_node_has(const lg_graph *graph, lg_id node, lg_flags any_of) {
    const lg_node *found = lg_graph_node(graph, node);
    return found->flags & any_of && !found->removed;
}

/* Whether the apply evaluates the block for this object: to make it, or only to check its
 * conditions. Such a node takes part in references. */
bool lg_node_is_evaluated(const lg_graph *graph, lg_id node);

/* Whether the node is a resource block that only the state still has. */
bool lg_block_is_removed(const lg_graph *graph, lg_id node);

/* The close block of the module that the node is directly in; LG_NONE in the root, or if the module
 * is no longer called. */
lg_id lg_close_around(lg_arena *arena, const lg_graph *graph, lg_id node);

/* The nodes that have one of the flags, and none of `without`. */
lg_span lg_nodes_with(lg_arena *arena, const lg_graph *graph, lg_flags any_of, lg_flags without);

/* Removes each node that is neither one of `wanted` nor before one. */
void lg_keep_only_needed(const lg_graph *graph, lg_rewrite *rewrite, lg_span wanted);

/* Whether planning looks at the object, and so renews what the state keeps with it. */
bool lg_object_is_renewed(const lg_graph *graph, lg_id node);

#endif
