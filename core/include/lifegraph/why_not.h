/* Why a rule in the rule language matches what it does, and no more. */
#ifndef LIFEGRAPH_WHY_NOT_H
#define LIFEGRAPH_WHY_NOT_H

#include <lifegraph/rule.h>

/* What became of some candidates: they matched, or one condition turned them away. */
typedef struct lg_candidates {
    const char *condition; /* as written; NULL for those that matched */
    bool dead_end;         /* they lacked a further node or edge, which the condition asks for */
    lg_range range;
    uint64_t count;
    /* A few, such as "old = destroy a.b, user = update c.d". Those with operations come first. */
    lg_strings examples;
} lg_candidates;

/* Of one `match` block. */
typedef struct lg_match_report {
    lg_range range;
    lg_candidates matched;
    LG_ARRAY(lg_candidates) turned_away; /* in the order in which the conditions are tried */
} lg_match_report;
typedef LG_ARRAY(lg_match_report) lg_match_reports;

/* For the graph as the rule finds it: call this from `before_rule`. It changes nothing. With
 * addresses (canonical, of blocks, instances or modules), it counts only the candidates that have a
 * node at each of them, or if they have fewer nodes, an address for each. Empty for a rule in C. */
lg_match_reports lg_why_not(lg_arena *arena, const lg_rule *rule, const lg_graph *graph,
                            lg_strings addresses);

#endif
