/* The file in a folder of scenarios that pins the table of their verdicts. */
#ifndef CLI_SCENARIO_PINS_H
#define CLI_SCENARIO_PINS_H

#include "scenario/report.h"
#include "scenario/table.h"

#define CLI_PINS_FILE "verdicts.lock"

LG_NEVER_NULL const char *cli_pins_text(lg_arena *arena, const cli_verdict_table *table);
/* Adds the file's checks to the report. False, with an error, if it is malformed. */
bool cli_check_pins(const cli_call *call, const char *path, const cli_verdict_table *table,
                    cli_check_report *report);

#endif
