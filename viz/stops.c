/* A graph's nodes in order, with each cycle taken as one. */
#include "scene.h"

typedef struct pending_stop {
    lg_ids nodes;
    uint32_t waiting; /* edges into it that are yet to be followed */
} pending_stop;

static pending_stop **make_stops(const lg_scene *scene) {
    uint32_t count = lg_graph_nodes(scene->graph).count;
    pending_stop *stops = LG_NEW_ARRAY(scene->arena, pending_stop, 2 * (size_t)count);
    pending_stop **stop_of = LG_NEW_ARRAY(scene->arena, pending_stop *, count);
    for (lg_id node = 0; node < count; node++) {
        lg_id group = scene->strong_group[node];
        stop_of[node] = &stops[group == LG_NONE ? node : count + group];
        LG_PUSH(scene->arena, &stop_of[node]->nodes, node);
    }
    for (lg_id node = 0; node < count; node++) {
        lg_span edges = lg_graph_edges_into(scene->graph, node);
        LG_EACH (edge, edges) {
            stop_of[node]->waiting +=
                stop_of[lg_graph_edge(scene->graph, *edge)->before] != stop_of[node];
        }
    }
    return stop_of;
}

lg_stops lg_scene_stops(const lg_scene *scene) {
    pending_stop **stop_of = make_stops(scene);
    lg_stops stops = {0};
    for (lg_id node = 0; node < lg_graph_nodes(scene->graph).count; node++) {
        if (!stop_of[node]->waiting && stop_of[node]->nodes.items[0] == node) {
            LG_PUSH(scene->arena, &stops, stop_of[node]->nodes);
        }
    }
    for (uint32_t i = 0; i < stops.count; i++) {
        lg_ids nodes = stops.items[i];
        LG_EACH (node, nodes) {
            lg_span edges = lg_graph_edges_from(scene->graph, *node);
            LG_EACH (edge, edges) {
                pending_stop *next = stop_of[lg_graph_edge(scene->graph, *edge)->after];
                if (next != stop_of[*node] && --next->waiting == 0) {
                    LG_PUSH(scene->arena, &stops, next->nodes);
                }
            }
        }
    }
    return stops;
}
