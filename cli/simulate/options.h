/* From INPUT and the options of a simulation to its result. */
#ifndef CLI_SIMULATE_OPTIONS_H
#define CLI_SIMULATE_OPTIONS_H

#include "subject.h"

#include <lifegraph/scenario_runs.h>

/* --watch, --fail, --seed, ... */
extern const cli_option cli_simulation_options[];

/* Lays the command line over the options. False after an error. */
bool cli_read_simulation_options(const cli_call *call, lg_simulation_options *options);
/* As the subject's scenario, if it has one, and then the command line say. NULL after an error. */
const lg_simulation *cli_simulate(cli_call *call, const cli_subject *subject);
const lg_apply_log *cli_read_log(const cli_call *call, const char *path);

/* Warns, in one line, if a quick look finds an operation that the cloud would refuse. */
void cli_warn_of_hazards(const cli_call *call, const cli_subject *subject);

#endif
