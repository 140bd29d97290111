#ifndef CLI_EXPORT_MINIMAL_H
#define CLI_EXPORT_MINIMAL_H

#include "cli.h"

/* The whole of `export --minimal`. */
cli_status cli_export_minimal(cli_call *call);

#endif
