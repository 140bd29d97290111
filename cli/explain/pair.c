#include "explain/explanations.h"
#include "order/json.h"
#include "order/text.h"

#include <string.h>

enum { MOST_OPERATIONS = 4 };

/* One operation for each node, so that a block of many instances gives a short answer. Those in the
 * module instance `preferred` are the ones that the other side's may be ordered with. */
static lg_operations representatives(const cli_call *call, const lg_graph *graph,
                                     const cli_selection *selection, lg_id preferred) {
    const lg_object *objects = lg_graph_changes(graph)->objects.items;
    bool *taken = LG_NEW_ARRAY(call->arena, bool, lg_graph_nodes(graph).count);
    lg_operations chosen = {0};
    for (int pass = 0; pass < 2; pass++) {
        LG_EACH (operation, selection->operations) {
            if (!taken[operation->node] &&
                (pass || objects[operation->object].module_instance == preferred)) {
                taken[operation->node] = true;
                LG_PUSH(call->arena, &chosen, *operation);
            }
        }
    }
    if (chosen.count > MOST_OPERATIONS) {
        lg_note(call->diagnostics, LG_NO_RANGE,
                "%s has %u kinds of operation, and the first %d are explained", selection->address,
                chosen.count, MOST_OPERATIONS);
        lg_hint(call->diagnostics, "name an instance, or put a verb first: 'destroy ADDRESS'");
        chosen.count = MOST_OPERATIONS;
    }
    return chosen;
}

static bool depends_on(const lg_graph *graph, lg_operation user, lg_operation used) {
    return lg_span_has(
        lg_graph_configured_dependencies(graph, lg_graph_node(graph, user.node)->block),
        lg_graph_node(graph, used.node)->block);
}

static const char *why_unordered(lg_arena *arena, const lg_graph *graph, lg_operation a,
                                 lg_operation b) {
    lg_weak_fates fates = lg_graph_weak_fates(graph);
    LG_EACH (fate, fates) {
        const lg_edge *edge = lg_graph_edge(graph, fate->edge);
        if (fate->dropped && ((edge->before == a.node && edge->after == b.node) ||
                              (edge->before == b.node && edge->after == a.node))) {
            return lg_arena_printf(arena,
                                   "although %s, they have different providers, and the edge "
                                   "was dropped to avoid a cycle",
                                   lg_edge_reason(arena, graph, fate->edge));
        }
    }
    const lg_object *left = &lg_graph_changes(graph)->objects.items[a.object];
    const lg_object *right = &lg_graph_changes(graph)->objects.items[b.object];
    lg_id module = lg_graph_block(graph, a.node)->module;
    if (module != LG_NONE && module == lg_graph_block(graph, b.node)->module &&
        left->module_instance != right->module_instance) {
        return lg_arena_printf(arena, "they are in different instances of %s",
                               lg_block_name(arena, lg_graph_block(graph, module)));
    }
    if (left->block == right->block) {
        return strcmp(left->address, right->address) == 0
                   ? "no rule orders these two of one instance"
                   : "instances of one block are independent";
    }
    if (!depends_on(graph, a, b) && !depends_on(graph, b, a)) {
        return "neither depends on the other, in the configuration or in the state";
    }
    bool a_uses_b = depends_on(graph, a, b);
    bool ends =
        (lg_graph_node(graph, a.node)->flags | lg_graph_node(graph, b.node)->flags) & LG_FLAG_ENDER;
    return lg_arena_printf(
        arena, "although the block of %s depends on that of %s, %s",
        a_uses_b ? left->address : right->address, a_uses_b ? right->address : left->address,
        ends ? "a destroy is ordered by the dependencies kept in the state, and they give no edge "
               "here"
             : "no reference reaches this instance, as when a literal key names another");
}

static void explain_two(const cli_call *call, lg_json_writer *json, const lg_graph *graph,
                        lg_operation a, lg_operation b) {
    lg_arena *arena = call->arena;
    const char *names[] = {lg_operation_name(arena, graph, a), lg_operation_name(arena, graph, b)};
    lg_waits paths[] = {lg_path_waits(arena, graph, lg_operation_path(arena, graph, a, b)),
                        lg_path_waits(arena, graph, lg_operation_path(arena, graph, b, a))};
    const char *unordered =
        paths[0].count || paths[1].count ? NULL : why_unordered(arena, graph, a, b);
    if (json) {
        lg_json_begin_object(json, NULL);
        lg_json_string(json, "first", names[0]);
        lg_json_string(json, "second", names[1]);
        lg_json_string(json, "relation",
                       unordered         ? "unordered"
                       : !paths[1].count ? "before"
                       : !paths[0].count ? "after"
                                         : "cycle");
        lg_json_string(json, "because", unordered);
        cli_json_waits(call, json, "second_waits", graph, paths[0]);
        cli_json_waits(call, json, "first_waits", graph, paths[1]);
        lg_json_end_object(json);
        return;
    }
    if (unordered) {
        lg_text_printf(call->out, "%s%s and %s may run in either order,\n",
                       call->out->bytes.count ? "\n" : "", names[0], names[1]);
        cli_write_paragraph(call, 4, lg_arena_printf(arena, "because %s.", unordered));
    }
    for (int way = 0; way < 2; way++) {
        if (paths[way].count) {
            lg_text_printf(call->out, "%s%s comes before %s%s:\n",
                           call->out->bytes.count ? "\n" : "", names[way], names[!way],
                           way && paths[0].count ? " as well, which is a cycle" : "");
            cli_write_waits(call, graph, paths[way]);
        }
    }
}

static void explain_idle(const cli_call *call, const cli_selection *selection) {
    if (!selection->operations.count) {
        lg_text_printf(call->out,
                       "%s has no operation in this plan, so there is nothing to order.\n",
                       selection->address);
    }
}

void cli_explain_pair(const cli_call *call, lg_json_writer *json, const lg_order *order,
                      const cli_selection *first, const cli_selection *second) {
    if (json) {
        lg_json_begin_array(json, "pairs");
    } else {
        explain_idle(call, first);
        explain_idle(call, second);
    }
    bool same = strcmp(first->address, second->address) == 0 &&
                first->operations.count == second->operations.count;
    lg_operations firsts = representatives(call, order->graph, first, LG_NONE);
    LG_EACH (a, firsts) {
        lg_operations seconds = representatives(
            call, order->graph, second, order->changes->objects.items[a->object].module_instance);
        LG_EACH (b, seconds) {
            bool mirrored = same && b->node < a->node && firsts.count > 1;
            if (!mirrored && (a->node != b->node || a->object != b->object)) {
                explain_two(call, json, order->graph, *a, *b);
            }
        }
    }
    if (json) {
        lg_json_end_array(json);
    }
}
