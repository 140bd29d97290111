#include "order/json.h"
#include "order/text.h"
#include "semantics.h"
#include "subject.h"

#include <lifegraph/causes.h>

enum { MOST_LISTED = 200 };

static bool is_listed(const lg_object *object) {
    return object->action != LG_ACTION_NONE || object->moved_from || object->imported;
}

static const char *object_name(const cli_call *call, const lg_object *object) {
    return object->deposed ? lg_arena_printf(call->arena, "%s (deposed)", object->address)
                           : object->address;
}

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

static void write_summary(const cli_call *call, const lg_order *order) {
    uint32_t counts[LG_ACTION_CUSTOM + 1] = {0};
    LG_EACH (object, order->changes->objects) {
        counts[object->action]++;
    }
    lg_text_printf(call->out, "Plan under %s:", cli_semantics_title(call, order->semantics));
    const char *separator = " ";
    for (lg_action action = LG_ACTION_CREATE; action < LG_ACTION_CUSTOM; action++) {
        if (counts[action]) {
            lg_text_printf(call->out, "%s%u to %s", separator, counts[action],
                           lg_action_name(action));
            separator = ", ";
        }
    }
    lg_text_add(call->out, *separator == ' ' ? " no changes.\n" : ".\n");
}

static void write_object(const cli_call *call, const lg_changes *changes, lg_causes *causes,
                         lg_id id) {
    static const cli_style styles[LG_ACTION_CUSTOM + 1] = {
        [LG_ACTION_NONE] = CLI_DIM,      [LG_ACTION_CREATE] = CLI_GREEN,
        [LG_ACTION_UPDATE] = CLI_YELLOW, [LG_ACTION_READ] = CLI_CYAN,
        [LG_ACTION_REPLACE] = CLI_RED,   [LG_ACTION_DESTROY] = CLI_RED,
        [LG_ACTION_FORGET] = CLI_DIM,
    };
    const lg_object *object = &changes->objects.items[id];
    const char *verb = object->action != LG_ACTION_NONE ? lg_action_name(object->action)
                       : object->imported               ? "import"
                                                        : "move";
    lg_text_printf(
        call->out, "%s %s",
        cli_styled(call, styles[object->action], lg_arena_printf(call->arena, "%-7s", verb)),
        object_name(call, object));
    if (object->moved_from) {
        lg_text_printf(call->out, " (from %s)", object->moved_from);
    }
    lg_text_add(call->out, object->imported && object->action ? " (imported)\n" : "\n");
    /* That a new object does not exist yet goes without saying. */
    if (object->action != LG_ACTION_NONE && object->action != LG_ACTION_CREATE) {
        cli_write_paragraph(call, 8,
                            lg_arena_printf(call->arena, "because %s", lg_cause_text(causes, id)));
    }
}

/* What each change brings about, as a tree under the change that began it. */
typedef struct cause_forest {
    lg_ids *effects;
    bool *leads_to_replacement;
    lg_ids roots;
} cause_forest;

static cause_forest grow_forest(lg_arena *arena, const lg_changes *changes, lg_causes *causes) {
    uint32_t count = changes->objects.count;
    cause_forest forest = {
        LG_NEW_ARRAY(arena, lg_ids, count), LG_NEW_ARRAY(arena, bool, count), {0}};
    for (lg_id id = 0; id < count; id++) {
        lg_id link = changes->objects.items[id].action == LG_ACTION_REPLACE ? id : LG_NONE;
        while (link != LG_NONE && !forest.leads_to_replacement[link]) {
            forest.leads_to_replacement[link] = true;
            lg_id upstream = lg_cause_of(causes, link).upstream;
            LG_PUSH(arena, upstream == LG_NONE ? &forest.roots : &forest.effects[upstream], link);
            link = upstream;
        }
    }
    return forest;
}

typedef struct branch {
    lg_id object;
    int depth;
} branch;

static void write_chains(const cli_call *call, const lg_changes *changes, lg_causes *causes,
                         uint32_t limit) {
    enum { DEEPEST = 20 };
    cause_forest forest = grow_forest(call->arena, changes, causes);
    LG_ARRAY(branch) stack = {0};
    for (uint32_t i = forest.roots.count; i-- > 0;) {
        if (forest.effects[forest.roots.items[i]].count) {
            LG_PUSH(call->arena, &stack, (branch){forest.roots.items[i], 0});
        }
    }
    if (stack.count) {
        lg_text_printf(call->out, "\n%s\n", cli_styled(call, CLI_BOLD, "Chains of replacements:"));
    }
    for (uint32_t written = 0; stack.count && written < limit; written++) {
        branch top = stack.items[--stack.count];
        const lg_object *object = &changes->objects.items[top.object];
        const char *argument = lg_cause_of(causes, top.object).argument;
        lg_text_printf(call->out, "%*s%s %s", 2 + 2 * (top.depth < DEEPEST ? top.depth : DEEPEST),
                       "", lg_action_name(object->action), object_name(call, object));
        lg_text_printf(call->out, "%s%s\n", argument ? ", by " : "", argument ? argument : "");
        lg_ids effects = forest.effects[top.object];
        for (uint32_t i = effects.count; i-- > 0;) {
            LG_PUSH(call->arena, &stack, (branch){effects.items[i], top.depth + 1});
        }
    }
    if (stack.count) {
        lg_text_add(call->out, "  ... and more; --all lists them\n");
    }
}

static void write_text(const cli_call *call, const lg_plan *plan, lg_causes *causes) {
    const lg_changes *changes = plan->order->changes;
    uint32_t limit = cli_has(call, "all") ? UINT32_MAX : MOST_LISTED;
    uint32_t listed = 0;
    write_summary(call, plan->order);
    for (lg_id id = 0; id < changes->objects.count; id++) {
        if (is_listed(&changes->objects.items[id]) && listed++ < limit) {
            lg_text_add(call->out, listed == 1 ? "\n" : "");
            write_object(call, changes, causes, id);
        }
    }
    if (listed > limit) {
        lg_text_printf(call->out, "... and %u more; --all lists them\n", listed - limit);
    }
    LG_EACH (block, plan->deferred) {
        lg_text_printf(call->out, "defer   %s\n", changes->outline.blocks.items[*block].address);
    }
    write_chains(call, changes, causes, limit);
    if (plan->rounds) {
        lg_text_printf(call->out, "\nPlanning took %u round%s and %llu plan call%s.\n",
                       plan->rounds, lg_plural(plan->rounds), (unsigned long long)plan->plan_calls,
                       lg_plural(plan->plan_calls));
    }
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
        write_text(call, subject.plan, causes);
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
