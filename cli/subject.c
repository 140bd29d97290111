#include "subject.h"

#include "plan_options.h"
#include "semantics.h"

#include <lifegraph/address.h>

#include <glib.h>
#include <stdlib.h>

const cli_option cli_input_options[] = {
    {"state", "FILE", "the state that goes with a folder"},
    {"plan", "FILE", "the output of `show -json` that goes with a folder"},
    {"no-state", NULL, "plan a folder from nothing"},
    {"set", "ADDRESS.NAME=VALUE", "as if in the block's lifecycle; or what a data source reads"},
    {"facts", "FILE", "more type facts, for planning a folder"},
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

/* A real plan was made with its own variables and data. */
static bool suits_real_plan(const cli_call *call, const lg_input *input,
                            const lg_plan_options *options) {
    if (options->data_values.count) {
        lg_error(call->diagnostics, LG_NO_RANGE,
                 "--set cannot change what a data source read for a real plan");
        return false;
    }
    if (input->kind == LG_INPUT_SAVED_PLAN && options->variables.options.count) {
        lg_error(call->diagnostics, LG_NO_RANGE,
                 "-var and -var-file cannot be given with a saved plan, which holds its own");
        return false;
    }
    return true;
}

static bool load_input(cli_call *call, cli_subject *subject) {
    lg_input_options wanted = {.path = call->operands.items[0],
                               .state_path = cli_value(call, "state"),
                               .plan_path = cli_value(call, "plan"),
                               .no_state = cli_has(call, "no-state"),
                               .engine_given = subject->semantics,
                               .engine =
                                   subject->semantics ? subject->semantics->engine : LG_TERRAFORM,
                               .flags = subject->options.flags};
    const lg_input *input = lg_input_load(call->arena, &wanted, call->diagnostics);
    if (!input || (input->changes && !suits_real_plan(call, input, &subject->options))) {
        return false;
    }
    subject->input = input;
    subject->semantics = subject->semantics ? subject->semantics : semantics_of_engine(call, input);
    return subject->semantics;
}

/* Steps make their own state, and name no engine. */
static bool ready_for_steps(cli_call *call, cli_subject *subject) {
    if (cli_has(call, "state") || cli_has(call, "plan") || cli_has(call, "no-state")) {
        lg_error(call->diagnostics, LG_NO_RANGE, "%s is %s of steps, which make their own state",
                 call->operands.items[0],
                 lg_is_scenario_file(call->operands.items[0]) ? "a scenario" : "a folder");
        lg_hint(call->diagnostics, "leave out --state, --plan and --no-state, or give one step");
        return false;
    }
    subject->semantics = subject->semantics ? subject->semantics : cli_semantics(call, NULL);
    return subject->semantics;
}

static bool load_scenario(cli_call *call, cli_subject *subject) {
    const lg_scenario *scenario = lg_scenario_load(call->arena, call->operands.items[0],
                                                   subject->options.facts, call->diagnostics);
    if (!scenario || !ready_for_steps(call, subject)) {
        return false;
    }
    subject->scenario = scenario;
    subject->steps = scenario->steps;
    const lg_input *input =
        lg_scenario_prepare(call->arena, scenario, subject->semantics, &subject->options,
                            &subject->step, call->diagnostics);
    subject->input = input;
    return input && (!input->changes || suits_real_plan(call, input, &subject->options));
}

static bool load_steps(cli_call *call, cli_subject *subject) {
    if (ready_for_steps(call, subject) &&
        lg_steps_read(call->arena, lg_files_on_disk(), call->operands.items[0], &subject->steps,
                      call->diagnostics)) {
        subject->input = lg_steps_prepare(call->arena, subject->steps, subject->semantics,
                                          &subject->options, &subject->step, call->diagnostics);
    }
    return subject->input;
}

bool cli_subject_load(cli_call *call, const char *semantics, const lg_order_options *options,
                      cli_subject *subject) {
    *subject = (cli_subject){0};
    if (!cli_plan_options(call, &subject->options)) {
        return false;
    }
    if (options) {
        subject->options.order = *options;
        subject->options.order.pipeline.no_grouping |= cli_has(call, "no-grouping");
    }
    if (semantics || cli_has(call, "semantics")) {
        subject->semantics = cli_semantics(call, semantics);
        if (!subject->semantics) {
            return false;
        }
    }
    bool is_case = lg_is_case_folder(call->arena, lg_files_on_disk(), call->operands.items[0]);
    bool is_scenario = lg_is_scenario_file(call->operands.items[0]);
    if (!(is_case ? load_steps : is_scenario ? load_scenario : load_input)(call, subject)) {
        return false;
    }
    subject->plan = lg_plan_input(call->arena, subject->input, subject->semantics,
                                  &subject->options, call->diagnostics);
    subject->order = subject->plan ? subject->plan->order : NULL;
    return subject->order;
}

/* Of a scenario, the configuration is that of its last step. */
static bool look_into_scenario(const cli_call *call, lg_config_options *options) {
    const lg_scenario *scenario =
        lg_scenario_load(call->arena, options->folder, NULL, call->diagnostics);
    if (scenario && scenario->saved_plan) {
        lg_error(call->diagnostics, LG_NO_RANGE, "deps needs a scenario with steps");
    } else if (scenario) {
        const lg_step *last = &scenario->steps.items[scenario->steps.count - 1];
        options->files = last->files;
        options->folder = last->folder;
    }
    return scenario && !scenario->saved_plan;
}

static bool may_be_folder(const cli_call *call, const char *path) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return true;
    }
    lg_text word = {.arena = call->arena};
    lg_text_add_shell_word(&word, path);
    lg_error(call->diagnostics, LG_NO_RANGE,
             "%s is a file, and `%s` reads a configuration's folder", path, call->command->name);
    lg_hint(call->diagnostics,
            "give the folder that holds the .tf files; for a plan, try `lifegraph order %s`",
            lg_text_string(&word));
    return false;
}

const lg_order *cli_configuration_order(cli_call *call, const char *folder) {
    const lg_semantics *semantics = cli_semantics(call, NULL);
    if (!semantics) {
        return NULL;
    }
    lg_config_options options = {
        .folder = folder, .engine = semantics->engine, .data_directory = getenv("TF_DATA_DIR")};
    if (lg_is_scenario_file(folder) ? !look_into_scenario(call, &options)
                                    : !may_be_folder(call, folder)) {
        return NULL;
    }
    const lg_config *config = lg_config_load(call->arena, &options, call->diagnostics);
    lg_changes *blocks = LG_NEW(call->arena, lg_changes);
    return config && lg_config_outline(call->arena, config, &blocks->outline, call->diagnostics)
               ? lg_order_compute(call->arena, blocks, semantics, &cli_ignoring_opt_ins,
                                  call->diagnostics)
               : NULL;
}

cli_status cli_order_status(const lg_order *order) {
    return order->result == LG_RESULT_OK ? CLI_FINE : CLI_FINDING;
}
