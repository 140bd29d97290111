/* From a PATH operand to scenarios, and from --semantics to a list. */
#ifndef CLI_SCENARIO_FILES_H
#define CLI_SCENARIO_FILES_H

#include "cli.h"

#include <lifegraph/scenario.h>

typedef struct cli_scenario {
    const char *name; /* its path inside the folder, without ".hcl" */
    const lg_scenario *scenario;
} cli_scenario;
typedef LG_ARRAY(cli_scenario) cli_scenarios;

/* Whether it is a folder with scenarios at any depth, and is no configuration or case. */
bool cli_is_scenario_folder(const cli_call *call, const char *path);
/* A file, or all in a folder at any depth but hidden ones, by name. False after an error. */
bool cli_load_scenarios(cli_call *call, const char *path, cli_scenarios *scenarios);

/* The names in each --semantics A,B. */
lg_strings cli_semantics_names(const cli_call *call);

#endif
