#include <lifegraph/run_hooks.h>

static void written(const lg_rule *rule, lg_run *run, lg_operation operation) {
    (void)rule;
    lg_run_evaluate(run, lg_run_values_from(run, operation.object));
}

static const lg_run_hooks hooks = {.written = written};

const lg_rule lg_rule_evaluate_affected_values = {
    .abi = LG_RULE_ABI,
    .name = "evaluate-affected-values",
    .description = "Each write of the state evaluates again the locals, variables and outputs "
                   "whose values come from the block that was written.",
    .phase = LG_PHASE_RUN,
    .run = &hooks,
};
