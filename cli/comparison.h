/* Comparisons of orders, in the call's format: text, Markdown or JSON. */
#ifndef CLI_COMPARISON_H
#define CLI_COMPARISON_H

#include "cli.h"

#include <lifegraph/compare.h>
#include <lifegraph/json_writer.h>

/* Adds a comparison to the result, as text or Markdown. The names are those of its two sides. */
void cli_write_comparison(const cli_call *call, const lg_comparison *comparison, const char *base,
                          const char *changed);
/* Adds it as an object. */
void cli_comparison_json(lg_json_writer *json, const char *key, const lg_comparison *comparison);

#endif
