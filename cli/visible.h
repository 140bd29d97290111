#ifndef CLI_VISIBLE_H
#define CLI_VISIBLE_H

#include <lifegraph/text.h>

/* Writes as \u001b and the like each character that a terminal would act on and not show: paths,
 * names and descriptions may hold any. Line ends and tabs stay, and with `colour`, cli_styled's
 * codes. */
void cli_make_visible(lg_text *text, bool colour);

#endif
