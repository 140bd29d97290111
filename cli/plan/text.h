#ifndef CLI_PLAN_TEXT_H
#define CLI_PLAN_TEXT_H

#include "cli.h"

#include <lifegraph/causes.h>
#include <lifegraph/planner.h>

/* The changes with their reasons, and the chains of replacements. Without --all, a large plan is
 * folded, and then cut. */
void cli_write_plan(const cli_call *call, const lg_plan *plan, lg_causes *causes);

#endif
