/* The nearest nodes that matter, seen through those that only pass order on. */
#ifndef LIFEGRAPH_NEIGHBOURS_H
#define LIFEGRAPH_NEIGHBOURS_H

#include <lifegraph/graph.h>

typedef struct lg_neighbour {
    lg_id node;
    lg_ids path; /* the edges of a shortest way, from the earlier of the two to the later */
} lg_neighbour;
typedef LG_ARRAY(lg_neighbour) lg_neighbours;

typedef struct lg_neighbour_finder lg_neighbour_finder;

/* `matters` has an entry for each node. It and the graph must outlive the finder. */
LG_NEVER_NULL lg_neighbour_finder *lg_neighbour_finder_new(lg_arena *arena, const lg_graph *graph,
                                                           const bool *matters);
/* The nodes that matter and that a path joins to `node` with no other such node on it, nearest
 * first. Linear in what it passes and returns. */
lg_neighbours lg_find_neighbours(lg_neighbour_finder *finder, lg_id node, lg_direction direction);
/* The same in two steps, for a caller that wants few of the paths: together, those of a chain grow
 * with its square. A path is to a node that the finder's latest search gave. */
lg_ids lg_find_neighbour_nodes(lg_neighbour_finder *finder, lg_id node, lg_direction direction);
lg_ids lg_neighbour_path(const lg_neighbour_finder *finder, lg_id neighbour);

#endif
