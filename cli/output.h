#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli.h"

bool cli_wants_colour(const cli_call *call);
/* Writes the result and the diagnostics. Returns the status, or bad input if writing failed. */
cli_status cli_finish(cli_call *call, cli_status status);

#endif
