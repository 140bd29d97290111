/* A history of configurations: each is planned and applied in turn, and the last only planned. */
#ifndef LIFEGRAPH_STEPS_H
#define LIFEGRAPH_STEPS_H

#include <lifegraph/planner.h>

typedef struct lg_step {
    const lg_files *files; /* on disk or in memory */
    const char *folder;    /* of its root module */
    /* Words as for `terraform plan`: -destroy, -refresh=false, -replace, -target, -exclude, -var
     * and -var-file, whose file is found from `folder`. */
    lg_strings arguments;
    bool may_fail;           /* its apply may fail, or not even start */
    const lg_config *config; /* if it is loaded already: used under a semantics of its engine */
} lg_step;
typedef LG_ARRAY(lg_step) lg_steps;

/* Whether the folder is a case: it has a folder 1/ with files, and no configuration of its own. */
bool lg_is_case_folder(lg_arena *arena, const lg_files *files, const char *folder);
/* Reads the steps 1/, 2/, ... with their `args` and `may-fail`. False after an error. */
bool lg_steps_read(lg_arena *arena, const lg_files *files, const char *folder, lg_steps *steps,
                   lg_diagnostics *diagnostics);

/* Runs all steps but the last, starting from no state, and gives the last as an input that
 * lg_plan_input can plan again and again. `*options` holds for every step, except that its flags,
 * overlay and pipeline callbacks are for the last alone; on return it also has that step's
 * arguments. If an earlier step that may not fail has no order under the semantics, that step is
 * given instead, with a warning. `*step` is the number of the one given, from 1. NULL after an
 * error. */
const lg_input *lg_steps_prepare(lg_arena *arena, lg_steps steps, const lg_semantics *semantics,
                                 lg_plan_options *options, uint32_t *step,
                                 lg_diagnostics *diagnostics);

/* lg_steps_prepare, then lg_plan_input. `options` may be NULL. */
const lg_plan *lg_plan_steps(lg_arena *arena, lg_steps steps, const lg_semantics *semantics,
                             const lg_plan_options *options, lg_diagnostics *diagnostics);

#endif
