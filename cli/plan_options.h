/* From Terraform's own flags, --facts and --set to the planner's options. */
#ifndef CLI_PLAN_OPTIONS_H
#define CLI_PLAN_OPTIONS_H

#include "cli.h"

#include <lifegraph/planner.h>

/* The shipped facts and those of each --facts. NULL after an error. */
const lg_facts *cli_facts(const cli_call *call);
/* From all of cli_input_options that bear on planning. The overlay, if there is one, holds on to
 * the call. False after an error. */
bool cli_plan_options(cli_call *call, lg_plan_options *options);

#endif
