#ifndef CLI_WAVES_TEXT_H
#define CLI_WAVES_TEXT_H

#include "cli.h"

#include <lifegraph/order.h>

/* The operations of an order with no cycle, wave by wave. `brief` folds and cuts a long list. */
void cli_write_waves(const cli_call *call, const lg_order *order, bool brief);

#endif
