#include "order/checks.h"

const uint32_t *lg_waves(lg_arena *arena, const lg_graph *graph, uint32_t *wave_count) {
    lg_nodes nodes = lg_graph_nodes(graph);
    lg_edges edges = lg_graph_edges(graph);
    uint32_t *waves = LG_NEW_ARRAY(arena, uint32_t, nodes.count);
    uint32_t *waiting = LG_NEW_ARRAY(arena, uint32_t, nodes.count);
    lg_id *ready = LG_NEW_ARRAY(arena, lg_id, nodes.count);
    LG_EACH (edge, edges) {
        waiting[edge->after] += !edge->removed;
    }
    uint32_t ready_count = 0;
    for (lg_id node = 0; node < nodes.count; node++) {
        if (!waiting[node]) {
            ready[ready_count++] = node;
        }
    }
    *wave_count = 0;
    for (uint32_t next = 0; next < ready_count; next++) {
        lg_id node = ready[next];
        waves[node] += lg_node_is_operation(&nodes.items[node]);
        *wave_count = waves[node] > *wave_count ? waves[node] : *wave_count;
        lg_span onward = lg_graph_edges_from(graph, node);
        LG_EACH (id, onward) {
            lg_id after = edges.items[*id].after;
            waves[after] = waves[node] > waves[after] ? waves[node] : waves[after];
            if (--waiting[after] == 0) {
                ready[ready_count++] = after;
            }
        }
    }
    if (ready_count < nodes.count) {
        *wave_count = 0;
        return NULL;
    }
    return waves;
}
