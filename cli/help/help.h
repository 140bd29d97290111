#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli.h"

void cli_write_overview(lg_text *text);
void cli_write_help(const cli_command *command, lg_text *text);

#endif
