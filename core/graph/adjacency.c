/* A node's edges, and all that they lead to. */
#include "graph/internal.h"

#include <string.h>

void lg_buckets_begin(lg_arena *arena, lg_buckets *buckets, uint32_t bucket_count) {
    LG_RESERVE(arena, &buckets->starts, bucket_count + 2);
    buckets->starts.count = bucket_count + 2;
    memset(buckets->starts.items, 0, buckets->starts.count * sizeof(lg_id));
}

void lg_buckets_end_counting(lg_arena *arena, lg_buckets *buckets) {
    lg_id *starts = buckets->starts.items;
    for (uint32_t i = 2; i < buckets->starts.count; i++) {
        starts[i] += starts[i - 1];
    }
    LG_RESERVE(arena, &buckets->items, starts[buckets->starts.count - 1]);
    buckets->fresh = true;
}

void lg_graph_edges_changed(lg_graph *graph) {
    graph->cache->edges[LG_EARLIER].fresh = false;
    graph->cache->edges[LG_LATER].fresh = false;
    if (graph == graph->family->configuration) {
        graph->family->configured_dependencies = NULL;
    }
}

void lg_graph_nodes_changed(lg_graph *graph) {
    lg_graph_edges_changed(graph);
    graph->cache->nodes_by_group.fresh = false;
    graph->cache->nodes_by_key.fresh = false;
}

static void index_edges(const lg_graph *graph, lg_direction direction, lg_buckets *buckets) {
    lg_buckets_begin(graph->family->arena, buckets, graph->nodes.count);
    LG_EACH (edge, graph->edges) {
        if (!edge->removed) {
            lg_buckets_count(buckets, direction == LG_LATER ? edge->before : edge->after);
        }
    }
    lg_buckets_end_counting(graph->family->arena, buckets);
    for (lg_id id = 0; id < graph->edges.count; id++) {
        const lg_edge *edge = &graph->edges.items[id];
        if (!edge->removed) {
            lg_buckets_place(buckets, direction == LG_LATER ? edge->before : edge->after, id);
        }
    }
}

static lg_span edges_at(const lg_graph *graph, lg_id node, lg_direction direction) {
    lg_buckets *buckets = &graph->cache->edges[direction];
    if (!buckets->fresh) {
        index_edges(graph, direction, buckets);
    }
    return lg_buckets_span(buckets, node, node + 1);
}

lg_span lg_graph_edges_into(const lg_graph *graph, lg_id node) {
    return edges_at(graph, node, LG_EARLIER);
}

lg_span lg_graph_edges_from(const lg_graph *graph, lg_id node) {
    return edges_at(graph, node, LG_LATER);
}

static void visit(lg_search_marks *marks, lg_id node, lg_id start) {
    if (marks->visits.items[node].search != marks->search) {
        marks->visits.items[node] = (lg_visit){marks->search, start};
        marks->found.items[marks->found.count++] = node;
    }
}

lg_span lg_graph_search(const lg_graph *graph, lg_search_marks *marks, lg_span starts,
                        lg_direction direction) {
    LG_RESERVE(graph->family->arena, &marks->visits, graph->nodes.count);
    LG_RESERVE(graph->family->arena, &marks->found, graph->nodes.count);
    while (marks->visits.count < graph->nodes.count) {
        marks->visits.items[marks->visits.count++] = (lg_visit){0};
    }
    marks->search++;
    marks->found.count = 0;
    LG_EACH (start, starts) {
        visit(marks, *start, *start);
    }
    for (uint32_t next = 0; next < marks->found.count; next++) {
        lg_id node = marks->found.items[next];
        lg_span edges = edges_at(graph, node, direction);
        LG_EACH (id, edges) {
            const lg_edge *edge = &graph->edges.items[*id];
            visit(marks, direction == LG_LATER ? edge->after : edge->before,
                  marks->visits.items[node].start);
        }
    }
    return (lg_span){.items = marks->found.items, .count = marks->found.count};
}

lg_span lg_graph_reach(const lg_graph *graph, lg_span starts, lg_direction direction) {
    return lg_graph_search(graph, &graph->cache->reach, starts, direction);
}

lg_span lg_graph_reach_from(const lg_graph *graph, lg_id start, lg_direction direction) {
    return lg_graph_reach(graph, (lg_span){.items = &start, .count = 1}, direction);
}

bool lg_graph_reached(const lg_graph *graph, lg_id node) {
    const lg_search_marks *marks = &graph->cache->reach;
    return node < marks->visits.count && marks->visits.items[node].search == marks->search;
}

lg_id lg_graph_reached_from(const lg_graph *graph, lg_id node) {
    return lg_graph_reached(graph, node) ? graph->cache->reach.visits.items[node].start : LG_NONE;
}
