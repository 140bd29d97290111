/* A shortest cycle in each strongly connected group: a breadth-first search from each node in turn.
 * A node that has been searched from is then left out, with all that only it leads to, so a long
 * ring costs one search. */
#include "order/checks.h"

typedef struct place {
    lg_id search; /* the latest start that reached it, plus one */
    lg_id edge;   /* by which it was reached */
    uint32_t depth;
    uint32_t ways_in; /* from nodes of its group that are still in play */
    bool left_out;
} place;

typedef struct finder {
    lg_arena *arena;
    const lg_graph *graph;
    const lg_id *group;
    place *places;
    lg_id *queue;
} finder;

static bool stays_in_play(const finder *state, const lg_edge *edge) {
    return state->group[edge->before] == state->group[edge->after] &&
           !state->places[edge->after].left_out;
}

static lg_ids trace_back(const finder *state, lg_id last_edge, uint32_t length) {
    lg_ids cycle = {LG_NEW_ARRAY(state->arena, lg_id, length), length, length};
    for (lg_id edge = last_edge; length;) {
        cycle.items[--length] = edge;
        edge = state->places[lg_graph_edge(state->graph, edge)->before].edge;
    }
    return cycle;
}

static void look_for_shorter(finder *state, lg_id start, lg_ids *shortest) {
    uint32_t found = 0;
    state->queue[found++] = start;
    state->places[start].depth = 0;
    for (uint32_t next = 0; next < found; next++) {
        uint32_t length = state->places[state->queue[next]].depth + 1;
        if (shortest->count && length >= shortest->count) {
            return;
        }
        lg_span onward = lg_graph_edges_from(state->graph, state->queue[next]);
        LG_EACH (id, onward) {
            const lg_edge *edge = lg_graph_edge(state->graph, *id);
            place *reached = &state->places[edge->after];
            if (edge->after == start) {
                *shortest = trace_back(state, *id, length);
                return;
            }
            if (stays_in_play(state, edge) && reached->search != start + 1) {
                reached->search = start + 1;
                reached->edge = *id;
                reached->depth = length;
                state->queue[found++] = edge->after;
            }
        }
    }
}

static void leave_out(finder *state, lg_id start) {
    uint32_t found = 0;
    state->queue[found++] = start;
    state->places[start].left_out = true;
    for (uint32_t next = 0; next < found; next++) {
        lg_span onward = lg_graph_edges_from(state->graph, state->queue[next]);
        LG_EACH (id, onward) {
            const lg_edge *edge = lg_graph_edge(state->graph, *id);
            if (stays_in_play(state, edge) && --state->places[edge->after].ways_in == 0) {
                state->places[edge->after].left_out = true;
                state->queue[found++] = edge->after;
            }
        }
    }
}

void lg_find_cycles(lg_arena *arena, lg_order *order) {
    uint32_t node_count = lg_graph_nodes(order->graph).count;
    uint32_t count;
    finder state = {arena, order->graph, lg_graph_strong_groups(arena, order->graph, &count),
                    LG_NEW_ARRAY(arena, place, node_count), LG_NEW_ARRAY(arena, lg_id, node_count)};
    order->cycles.items = LG_NEW_ARRAY(arena, lg_cycle, count);
    order->cycles.count = count;
    lg_edges edges = lg_graph_edges(order->graph);
    LG_EACH (edge, edges) {
        state.places[edge->after].ways_in += !edge->removed && stays_in_play(&state, edge);
    }
    for (lg_id node = 0; node < node_count; node++) {
        if (state.group[node] == LG_NONE) {
            continue;
        }
        lg_cycle *cycle = &order->cycles.items[state.group[node]];
        LG_PUSH(arena, &cycle->nodes, node);
        if (!state.places[node].left_out) {
            look_for_shorter(&state, node, &cycle->shortest);
            leave_out(&state, node);
        }
    }
}
