#include "runner.h"

const lg_order *lg_order_planned_actions(lg_runner *runner, const lg_case *example) {
    (void)example;
    return lg_order_after_apply(runner);
}

const lg_order *lg_order_after_apply(lg_runner *runner) {
    lg_error(&runner->diagnostics, LG_NO_RANGE, "this scope needs the planner");
    return NULL;
}
