/* For rules: the resources that a block refers to with no other resource between them. */
#ifndef LIFEGRAPH_REFERENTS_H
#define LIFEGRAPH_REFERENTS_H

#include <lifegraph/graph.h>

typedef struct lg_referent_finder lg_referent_finder;
typedef bool lg_reference_filter(const lg_reference *reference, const void *context);

/* For the configuration that the graph came from. Valid until the current rule ends. */
LG_NEVER_NULL lg_referent_finder *lg_referent_finder_new(lg_arena *arena, const lg_graph *graph);

/* The blocks with instances that `block` reaches through locals, variables, outputs and module
 * calls, but not through a provider or an import; ascending. If `follows` is not NULL, only along
 * the references that it accepts. Linear in what it passes. */
lg_span lg_find_referents(lg_referent_finder *finder, lg_id block, lg_reference_filter *follows,
                          const void *context);

#endif
