/* Rule files written in a test. */
#ifndef RULE_FILES_H
#define RULE_FILES_H

#include <lifegraph/catalog.h>

/* The semantics of this name, once the text is loaded as my.hcl. NULL on any error. */
const lg_semantics *semantics_in(const char *text, const char *name, lg_diagnostics *diagnostics);

#endif
