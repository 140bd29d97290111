/* The changes of a plan, as `plan` lists them. */
#ifndef CLI_PLAN_FOLDS_H
#define CLI_PLAN_FOLDS_H

#include <lifegraph/causes.h>

/* One object, or those of a block that change alike and for the same reason. */
typedef struct cli_fold {
    lg_ids objects;
    const char *reason; /* with [*] for the keys, if it differs in those; NULL if none is needed */
} cli_fold;

typedef struct cli_folds {
    LG_ARRAY(cli_fold) list; /* in the order of their first objects */
    lg_id *of_object;        /* LG_NONE for one with which nothing happens */
} cli_folds;

/* Each object stays alone unless there are more than `most_alone`. */
cli_folds cli_fold_changes(lg_arena *arena, const lg_changes *changes, lg_causes *causes,
                           uint32_t most_alone);

#endif
