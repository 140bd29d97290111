/* `lifegraph rules NAME --why-not INPUT [ADDRESS...]` */
#ifndef CLI_WHY_NOT_H
#define CLI_WHY_NOT_H

#include "cli.h"

/* A finding if nothing matched. */
cli_status cli_why_not(cli_call *call);

#endif
