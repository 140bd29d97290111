/* The rows of a timeline. */
#ifndef VIZ_TIMELINE_ROWS_H
#define VIZ_TIMELINE_ROWS_H

#include <lifegraph/simulate.h>

/* One operation, or those of a block that have the same verb and fate. */
typedef struct lg_timeline_row {
    const char *label;
    lg_action action;
    lg_fate fate;
    double start, end;
    bool critical;
    uint32_t count;
} lg_timeline_row;

typedef struct lg_timeline_rows {
    LG_ARRAY(lg_timeline_row) list; /* by start, with what was skipped last */
    uint32_t omitted;               /* operations; never a fault while anything else is shown */
} lg_timeline_rows;

lg_timeline_rows lg_timeline_rows_of(lg_arena *arena, const lg_run_report *run);

#endif
