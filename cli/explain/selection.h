/* The objects and operations that an operand names. */
#ifndef CLI_SELECTION_H
#define CLI_SELECTION_H

#include "cli.h"

#include <lifegraph/order.h>

typedef struct cli_selection {
    const char *address;      /* canonical */
    lg_id block;              /* that it is the address of, or LG_NONE */
    lg_ids objects;           /* ascending */
    lg_operations operations; /* on them; only those of the verb, if one was given */
} cli_selection;

/* The operand is the address of an instance, a block or a module, after a verb if wanted: "destroy
 * aws_x.y[0]". False, with an error and a suggestion, if it names nothing. The order has a graph.
 */
bool cli_select(const cli_call *call, const lg_order *order, const char *operand,
                cli_selection *selection);

#endif
