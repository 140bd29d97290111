/* A whole apply, one operation after another. */
#include "apply.h"

/* False if it fails. */
static bool run_vertex(lg_apply *apply, const lg_graph *graph, lg_vertex vertex) {
    const lg_node *node = vertex.node == LG_NONE ? NULL : lg_graph_node(graph, vertex.node);
    if (!node || node->removed || node->block == LG_NONE) {
        return true;
    }
    if (vertex.object == LG_NONE) {
        lg_apply_write_output(apply, node->block);
        return true;
    }
    bool checked = !(node->flags & LG_FLAG_ENDER) && node->action != LG_ACTION_CUSTOM;
    if (checked && !lg_apply_conditions_hold(apply, vertex.object, "precondition")) {
        return false;
    }
    lg_outcome outcome = lg_apply_provisioned(apply, vertex.object, node->action);
    lg_apply_operation(apply, vertex.object, node->action, outcome);
    return outcome == LG_OUTCOME_DONE &&
           (!checked || lg_apply_conditions_hold(apply, vertex.object, "postcondition"));
}

uint32_t lg_apply_all(lg_apply *apply) {
    lg_arena *scratch = lg_arena_new();
    const lg_graph *graph = apply->plan->order->graph;
    lg_lowered lowered = lg_graph_lower(scratch, graph);
    uint32_t count = lowered.vertices.count;
    uint32_t *waiting = LG_NEW_ARRAY(scratch, uint32_t, count);
    lg_ids *later = LG_NEW_ARRAY(scratch, lg_ids, count);
    LG_EACH (arc, lowered.arcs) {
        waiting[arc->after]++;
        LG_PUSH(scratch, &later[arc->before], arc->after);
    }
    lg_ids ready = {0};
    for (lg_id vertex = 0; vertex < count; vertex++) {
        if (!waiting[vertex]) {
            LG_PUSH(scratch, &ready, vertex);
        }
    }
    uint32_t failures = 0;
    for (uint32_t next = 0; next < ready.count; next++) {
        lg_id vertex = ready.items[next];
        if (!run_vertex(apply, graph, lowered.vertices.items[vertex])) {
            failures++;
            continue;
        }
        LG_EACH (after, later[vertex]) {
            if (--waiting[*after] == 0) {
                LG_PUSH(scratch, &ready, *after);
            }
        }
    }
    lg_arena_free(scratch);
    return failures;
}
