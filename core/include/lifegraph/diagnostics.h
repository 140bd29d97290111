/* Errors, warnings and notes. The library collects them and never prints. */
#ifndef LIFEGRAPH_DIAGNOSTICS_H
#define LIFEGRAPH_DIAGNOSTICS_H

#include <lifegraph/source.h>
#include <lifegraph/text.h>

typedef enum lg_severity {
    LG_ERROR,   /* bad input: there is no answer */
    LG_WARNING, /* the answer may be wrong, or shows a hazard */
    LG_NOTE,    /* something was assumed or left unknown */
} lg_severity;

typedef struct lg_diagnostic {
    lg_severity severity;
    const char *path; /* NULL: about no file */
    uint32_t line, column;
    const char *quote; /* the line and a caret line; NULL if there is none or it may be secret */
    const char *message;
    const char *hint; /* what to do about it; may be NULL */
} lg_diagnostic;

/* Start a list as `lg_diagnostics diagnostics = {.arena = arena};`. It copies all that it is given,
 * so it may outlive the sources. */
typedef struct lg_diagnostics {
    lg_arena *arena;
    LG_ARRAY(lg_diagnostic) list; /* without repeats, and at most LG_LIMIT_DIAGNOSTICS a severity */
    uint32_t reported[LG_NOTE + 1]; /* by severity, whether listed or not */
    uint32_t omitted;               /* past the limit */
    bool latest_is_listed;
} lg_diagnostics;

/* A message starts in lower case and has no full stop. */
void lg_error(lg_diagnostics *diagnostics, lg_range range, const char *format, ...) LG_PRINTF(3);
void lg_warning(lg_diagnostics *diagnostics, lg_range range, const char *format, ...) LG_PRINTF(3);
void lg_note(lg_diagnostics *diagnostics, lg_range range, const char *format, ...) LG_PRINTF(3);
/* Adds advice to the latest diagnostic. */
void lg_hint(lg_diagnostics *diagnostics, const char *format, ...) LG_PRINTF(2);
/* Adds "did you mean ...?" to the latest diagnostic if a candidate is close to `word`. */
void lg_hint_closest(lg_diagnostics *diagnostics, const char *word, lg_strings candidates);

const char *lg_severity_name(lg_severity severity);
uint32_t lg_error_count(const lg_diagnostics *diagnostics);
void lg_diagnostics_append(lg_diagnostics *diagnostics, const lg_diagnostics *more);
void lg_diagnostics_write(const lg_diagnostics *diagnostics, lg_text *text);

#endif
