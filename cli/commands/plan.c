#include "order/json.h"
#include "order/text.h"
#include "plan/text.h"
#include "semantics.h"
#include "subject.h"

#include <lifegraph/causes.h>

static void write_json_object(lg_json_writer *json, const lg_changes *changes, lg_causes *causes,
                              lg_id id) {
    const lg_object *object = &changes->objects.items[id];
    const lg_block *block = &changes->outline.blocks.items[object->block];
    lg_json_begin_object(json, NULL);
    lg_json_integer(json, "id", id);
    lg_json_string(json, "address", object->address);
    lg_json_string(json, "deposed", object->deposed);
    lg_json_string(json, "kind", lg_block_kind_name(block->kind));
    lg_json_string(json, "action", lg_action_name(object->action));
    lg_json_string(json, "moved_from", object->moved_from);
    lg_json_bool(json, "imported", object->imported);
    if (object->action != LG_ACTION_NONE) {
        lg_json_string(json, "reason", lg_cause_text(causes, id));
        lg_json_begin_array(json, "changed");
        LG_EACH (argument, object->changed) {
            lg_json_string(json, NULL, argument->name);
        }
        lg_json_end_array(json);
        lg_json_strings(json, "replace_paths", object->replace_paths);
        lg_id upstream = lg_cause_of(causes, id).upstream;
        if (upstream != LG_NONE) {
            lg_json_integer(json, "caused_by", upstream);
            lg_json_integer(json, "first_cause", lg_first_cause(causes, id));
        }
    }
    lg_json_end_object(json);
}

static void write_json(cli_call *call, const lg_plan *plan, lg_causes *causes) {
    const lg_changes *changes = plan->order->changes;
    lg_json_writer *json = lg_json_begin_answer(call->out);
    cli_json_verdict(call, json, plan->order);
    lg_json_begin_array(json, "objects");
    for (lg_id id = 0; plan->order->result != LG_RESULT_REFUSED && id < changes->objects.count;
         id++) {
        write_json_object(json, changes, causes, id);
    }
    lg_json_end_array(json);
    lg_json_begin_array(json, "deferred");
    LG_EACH (block, plan->deferred) {
        lg_json_string(json, NULL, changes->outline.blocks.items[*block].address);
    }
    lg_json_end_array(json);
    lg_json_integer(json, "plan_calls", (int64_t)plan->plan_calls);
    lg_json_integer(json, "rounds", plan->rounds);
    lg_json_end_answer(json, call->diagnostics);
}

static cli_status run(cli_call *call) {
    cli_subject subject;
    if (!cli_subject_load(call, NULL, NULL, &subject)) {
        return CLI_BAD_INPUT;
    }
    const lg_order *order = subject.order;
    lg_order_warn(call->arena, order, call->diagnostics);
    lg_causes *causes = lg_causes_new(call->arena, order->changes);
    if (cli_format_is(call, "json")) {
        write_json(call, subject.plan, causes);
        return cli_order_status(order);
    }
    if (order->result != LG_RESULT_REFUSED && order->result != LG_RESULT_CONFIG_CYCLE) {
        cli_write_plan(call, subject.plan, causes);
        lg_text_add(call->out, order->result == LG_RESULT_CYCLE ? "\n" : "");
    }
    cli_write_obstacles(call, order);
    return cli_order_status(order);
}

static const cli_option options[] = {
    {"all", NULL, "list every change, however many there are"},
    {0},
};

const cli_command cli_command_plan = {
    .name = "plan",
    .operands = "INPUT",
    .summary = "the actions, and the reason for each",
    .details =
        "A real plan is read as it is. A folder is planned with no provider and no network:\n"
        "  lifegraph plan tfplan\n"
        "  lifegraph plan . --state state.json -var size=3 --facts aws.hcl\n"
        "  lifegraph plan . --no-state --set 'data.aws_availability_zones.all.names=[\"a\"]'",
    .least_operands = 1,
    .most_operands = 1,
    .formats = cli_text_or_json,
    .options = {options, cli_input_options, cli_semantics_options},
    .run = run,
};
