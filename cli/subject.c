#include "subject.h"

#include "semantics.h"

#include <lifegraph/address.h>
#include <lifegraph/settings.h>

#include <string.h>

const cli_option cli_input_options[] = {
    {"state", "FILE", "the state that goes with a folder"},
    {"plan", "FILE", "the output of `show -json` that goes with a folder"},
    {"no-state", NULL, "plan a folder from nothing"},
    {"set", "ADDRESS.NAME=VALUE", "as if that were in the block's lifecycle"},
    {"destroy", NULL, "as for `terraform plan`"},
    {"refresh", "BOOL", "as for `terraform plan`"},
    {"replace", "ADDRESS", "as for `terraform plan`"},
    {"target", "ADDRESS", "as for `terraform plan`"},
    {"exclude", "ADDRESS", "as for `tofu plan`"},
    {"var", "NAME=VALUE", "as for `terraform plan`"},
    {"var-file", "FILE", "as for `terraform plan`"},
    {"no-grouping", NULL, "give each object its own node (slower; the same order)"},
    {0},
};

static bool read_flags(const cli_call *call, lg_plan_flags *flags) {
    const char *refresh = cli_value(call, "refresh");
    if (refresh && strcmp(refresh, "true") != 0 && strcmp(refresh, "false") != 0) {
        lg_error(call->diagnostics, LG_NO_RANGE, "-refresh is true or false");
        return false;
    }
    *flags = (lg_plan_flags){.destroy = cli_has(call, "destroy"),
                             .skip_refresh = refresh && strcmp(refresh, "false") == 0,
                             .targets = cli_values(call, "target"),
                             .excludes = cli_values(call, "exclude"),
                             .replaces = cli_values(call, "replace")};
    return true;
}

static const lg_semantics *semantics_of_engine(cli_call *call, const lg_input *input) {
    const char *name = input->engine == LG_OPENTOFU ? "opentofu" : "terraform";
    const lg_semantics *semantics = cli_semantics(call, name);
    if (semantics && semantics->version && input->engine_version && input->changes &&
        !lg_address_contains(semantics->version, input->engine_version)) {
        lg_warning(call->diagnostics, LG_NO_RANGE,
                   "the plan is from %s %s, and lifegraph is tested against %s", name,
                   input->engine_version, semantics->version);
    }
    return semantics;
}

static bool apply_settings(const cli_call *call, lg_outline *outline) {
    lg_strings settings = cli_values(call, "set");
    LG_EACH (text, settings) {
        lg_setting setting;
        if (!lg_setting_parse(call->arena, *text, &setting, call->diagnostics) ||
            !lg_setting_apply(call->arena, outline, setting, call->diagnostics)) {
            return false;
        }
    }
    return true;
}

bool cli_subject_load(cli_call *call, const char *semantics, const lg_order_options *options,
                      cli_subject *subject) {
    *subject = (cli_subject){0};
    lg_input_options wanted = {.path = call->operands.items[0],
                               .state_path = cli_value(call, "state"),
                               .plan_path = cli_value(call, "plan"),
                               .no_state = cli_has(call, "no-state"),
                               .engine_given = semantics || cli_has(call, "semantics")};
    if (!read_flags(call, &wanted.flags)) {
        return false;
    }
    if (wanted.engine_given) {
        subject->semantics = cli_semantics(call, semantics);
        if (!subject->semantics) {
            return false;
        }
        wanted.engine = subject->semantics->engine;
    }
    lg_input *input = lg_input_load(call->arena, &wanted, call->diagnostics);
    if (!input) {
        return false;
    }
    subject->input = input;
    if (!input->changes) {
        lg_error(call->diagnostics, LG_NO_RANGE, "a folder needs --plan");
        return false;
    }
    subject->semantics = subject->semantics ? subject->semantics : semantics_of_engine(call, input);
    if (!subject->semantics || !apply_settings(call, &input->changes->outline)) {
        return false;
    }
    lg_order_options chosen = options ? *options : (lg_order_options){0};
    chosen.pipeline.no_grouping |= cli_has(call, "no-grouping");
    subject->order = lg_order_compute(call->arena, input->changes, subject->semantics, &chosen,
                                      call->diagnostics);
    return subject->order != NULL;
}

cli_status cli_order_status(const lg_order *order) {
    return order->result == LG_RESULT_OK ? CLI_FINE : CLI_FINDING;
}
