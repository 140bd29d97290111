/* Orders as JSON. docs/json.md describes the keys. */
#ifndef CLI_ORDER_JSON_H
#define CLI_ORDER_JSON_H

#include "cli.h"

#include <lifegraph/explain.h>
#include <lifegraph/json_writer.h>

/* Each adds members to the open object. */

/* result, semantics, approximate, partial, refusals and cycles */
void cli_json_verdict(const cli_call *call, lg_json_writer *json, const lg_order *order);
/* nodes and edges. `waves` may be NULL. */
void cli_json_graph(const cli_call *call, lg_json_writer *json, const lg_graph *graph,
                    const uint32_t *waves);
void cli_json_waits(const cli_call *call, lg_json_writer *json, const char *key,
                    const lg_graph *graph, lg_waits waits);

#endif
