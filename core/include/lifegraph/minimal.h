/* The few blocks that make a plan's cycle, as a case for a bug report. */
#ifndef LIFEGRAPH_MINIMAL_H
#define LIFEGRAPH_MINIMAL_H

#include <lifegraph/export.h>

/* One block of the case. */
typedef struct lg_stand_in {
    const char *address;  /* terraform_data.r1 */
    const char *original; /* the instance that it stands for, which is in none of the files */
} lg_stand_in;

typedef struct lg_minimal {
    lg_export_files files; /* the steps 1/, 2/, ..., and a README.md with the commands */
    LG_ARRAY(lg_stand_in) stand_ins;
    lg_strings commands; /* for a POSIX shell in the case's folder; the last shows the cycle */
} lg_minimal;

/* The files hold only terraform_data, and no name, key or value of the plan's. They have been
 * planned, and have a cycle of the same operations. NULL, with an error, if the order has no cycle
 * of operations, or terraform_data cannot show any of them. Tries a bounded number of cycles. */
const lg_minimal *lg_minimal_case(lg_arena *arena, const lg_order *order,
                                  lg_diagnostics *diagnostics);

#endif
