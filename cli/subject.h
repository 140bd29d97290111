/* From the INPUT operand and the options that go with it to an order. */
#ifndef CLI_SUBJECT_H
#define CLI_SUBJECT_H

#include "cli.h"

#include <lifegraph/scenario.h>

/* --state, --plan, --set, --no-grouping, Terraform's own flags, ... */
extern const cli_option cli_input_options[];

typedef struct cli_subject {
    const lg_input *input;
    const lg_semantics *semantics;
    lg_plan_options options; /* with these three, lg_plan_input gives `plan` */
    const lg_plan *plan;
    const lg_order *order;       /* the plan's */
    lg_steps steps;              /* of a case folder or a scenario; else none */
    uint32_t step;               /* the one that `input` is, from 1 */
    const lg_scenario *scenario; /* NULL for any other INPUT */
} cli_subject;

/* Loads the first operand, plans it if need be, and orders it under the semantics of this name:
 * NULL for that of --semantics, or else of the input's engine. `options` may be NULL. False, with
 * an error, on bad input. */
bool cli_subject_load(cli_call *call, const char *semantics, const lg_order_options *options,
                      cli_subject *subject);

/* The checks of a folder's configuration alone, which need no state or variables. NULL, with an
 * error, on bad input. */
const lg_order *cli_configuration_order(cli_call *call, const char *folder);

/* Fine for an order, and a finding for all other results. */
cli_status cli_order_status(const lg_order *order);

#endif
