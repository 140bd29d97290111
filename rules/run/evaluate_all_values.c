#include <lifegraph/run_hooks.h>

static void written(const lg_rule *rule, lg_run *run, lg_operation operation) {
    (void)rule;
    (void)operation;
    lg_run_evaluate(run, lg_run_values(run));
}

static const lg_run_hooks hooks = {.written = written};

const lg_rule lg_rule_evaluate_all_values = {
    .abi = LG_RULE_ABI,
    .name = "evaluate-all-values",
    .description = "Each write of the state evaluates every local, variable and output again.",
    .phase = LG_PHASE_RUN,
    .run = &hooks,
};
