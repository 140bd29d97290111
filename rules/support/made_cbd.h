/* The engines cascade create_before_destroy again at the apply, between instances this time. */
#ifndef RULES_MADE_CBD_H
#define RULES_MADE_CBD_H

#include <lifegraph/rule.h>

/* Sets LG_MADE_WITHOUT_CBD on each maker that the cascade misses, though it reaches its block. It
 * starts where the flag is written, and with `replacements` at each create that goes first too. */
void lg_mark_makers_without_cbd(const lg_graph *graph, lg_rewrite *rewrite, bool replacements);

#endif
