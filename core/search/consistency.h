/* Finds two plans of one frame that order two operations in opposite ways. */
#ifndef LIFEGRAPH_SEARCH_CONSISTENCY_H
#define LIFEGRAPH_SEARCH_CONSISTENCY_H

#include "trial.h"
#include "walk.h"

/* An operation here is a verb and a block, whatever the instance. All zeroes is an empty record. */
typedef struct lg_consistency {
    lg_case frame;
    lg_bits earlier[LG_BITS_SIZE];                  /* in any plan so far */
    uint64_t witnesses[LG_BITS_SIZE][LG_BITS_SIZE]; /* the actions of the first plan to show it */
    bool started;
} lg_consistency;

void lg_consistency_clear(lg_consistency *record);
void lg_consistency_add(lg_consistency *record, const lg_case *example, const lg_trial *trial);
/* The two plans, among those added and what the symmetries make of them. None if there are none. */
lg_finding lg_consistency_conflict(const lg_consistency *record, const lg_space *space,
                                   lg_renamings symmetries);

/* Whether these two are such plans. Says which operations in `why`, unless that is NULL. */
bool lg_trials_conflict(const lg_trial *first, const lg_trial *second, lg_text *why);

#endif
