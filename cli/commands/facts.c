#include "cli.h"

#include <lifegraph/facts.h>

static cli_status run(cli_call *call) {
    lg_fact_learner *learner = lg_fact_learner_new(call->arena);
    LG_EACH (path, call->operands) {
        if (!lg_fact_learner_read(learner, *path, call->diagnostics)) {
            return CLI_BAD_INPUT;
        }
    }
    if (cli_format_is(call, "json")) {
        lg_fact_learner_write_json(learner, call->out, call->diagnostics);
    } else {
        lg_fact_learner_write_hcl(learner, call->out);
    }
    return CLI_FINE;
}

const cli_command cli_command_facts = {
    .name = "facts",
    .operands = "FILE...",
    .summary = "type facts, learned from real plans and provider schemas",
    .details = "A plan shows which arguments force a replacement, and a schema which attributes\n"
               "are computed. The result holds no value and no address:\n"
               "  terraform providers schema -json > schema.json\n"
               "  lifegraph facts schema.json tfplan -o facts.hcl\n"
               "  lifegraph plan . --facts facts.hcl",
    .least_operands = 1,
    .most_operands = UINT32_MAX,
    .formats = cli_text_or_json,
    .run = run,
};
