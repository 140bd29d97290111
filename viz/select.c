/* Which nodes of a graph are shown. */
#include "scene.h"

#include <lifegraph/address.h>

#include <string.h>

static void select_cast(lg_scene *scene) {
    const lg_changes *changes = lg_graph_changes(scene->graph);
    lg_nodes nodes = lg_graph_nodes(scene->graph);
    bool *has_object = LG_NEW_ARRAY(scene->arena, bool, changes->outline.blocks.count);
    LG_EACH (object, changes->objects) {
        has_object[object->block] = true;
    }
    for (lg_id id = 0; id < nodes.count; id++) {
        const lg_node *node = &nodes.items[id];
        const lg_block *block = lg_graph_block(scene->graph, id);
        if (scene->cast == LG_CAST_OPERATIONS) {
            scene->shown[id] = lg_node_is_operation(node);
        } else if (block && !node->removed) {
            bool wanted = scene->cast == LG_CAST_BLOCKS
                              ? block->configured && lg_block_has_instances(block)
                              : has_object[node->block];
            /* The cause of a configuration's cycle is often a local or a variable. */
            scene->shown[id] = wanted || block->kind == LG_BLOCK_OPAQUE_MODULE ||
                               scene->strong_group[id] != LG_NONE;
        }
    }
}

/* A cycle through fewer than two operations is shown whole. */
static void mark_shortest(lg_scene *scene, const lg_cycle *cycle) {
    uint32_t shown = 0;
    LG_EACH (edge, cycle->shortest) {
        shown += scene->shown[lg_graph_edge(scene->graph, *edge)->before];
    }
    LG_EACH (edge, cycle->shortest) {
        lg_id node = lg_graph_edge(scene->graph, *edge)->before;
        scene->shown[node] |= shown < 2;
        scene->marks[node] |= LG_MARKED(LG_MARK_SHORTEST_CYCLE);
    }
}

static bool is_named(const lg_scene *scene, lg_id node, const char *address) {
    const lg_block *block = lg_graph_block(scene->graph, node);
    if (block && (strcmp(address, block->address) == 0 ||
                  (lg_address_contains(address, block->address) && !strchr(address, '[')))) {
        return true;
    }
    lg_span members = lg_graph_members(scene->graph, node);
    LG_EACH (member, members) {
        const lg_object *object = &lg_graph_changes(scene->graph)->objects.items[*member];
        if (lg_address_contains(address, object->address)) {
            return true;
        }
    }
    return false;
}

/* Spreads from the focus one shown node at a time. */
static void keep_near(const lg_scene *scene, lg_ids focus, lg_direction direction, bool *kept) {
    bool *seen = LG_NEW_ARRAY(scene->arena, bool, lg_graph_nodes(scene->graph).count);
    lg_ids ring = {0};
    LG_EACH (node, focus) {
        LG_PUSH(scene->arena, &ring, *node);
    }
    uint32_t radius = scene->options->radius ? scene->options->radius : UINT32_MAX;
    for (uint32_t distance = 0; distance < radius && ring.count; distance++) {
        lg_ids next = {0};
        while (ring.count) {
            lg_id node = ring.items[--ring.count];
            lg_span edges = direction == LG_LATER ? lg_graph_edges_from(scene->graph, node)
                                                  : lg_graph_edges_into(scene->graph, node);
            LG_EACH (id, edges) {
                const lg_edge *edge = lg_graph_edge(scene->graph, *id);
                lg_id other = direction == LG_LATER ? edge->after : edge->before;
                if (!seen[other]) {
                    lg_ids *into = scene->shown[other] ? &next : &ring;
                    seen[other] = kept[other] = true;
                    LG_PUSH(scene->arena, into, other);
                }
            }
        }
        ring = next;
    }
}

static bool select_focus(lg_scene *scene) {
    uint32_t count = lg_graph_nodes(scene->graph).count;
    lg_address parsed;
    const char *address = lg_address_parse(scene->arena, scene->options->focus, &parsed)
                              ? lg_address_text(scene->arena, &parsed)
                              : scene->options->focus;
    bool *kept = LG_NEW_ARRAY(scene->arena, bool, count);
    lg_ids focus = {0};
    for (lg_id node = 0; node < count; node++) {
        const lg_block *block = lg_graph_block(scene->graph, node);
        if (scene->cast != LG_CAST_OPERATIONS && block && strcmp(block->address, address) == 0) {
            scene->shown[node] = !lg_graph_node(scene->graph, node)->removed;
        }
        if (scene->shown[node] && is_named(scene, node, address)) {
            kept[node] = true;
            scene->marks[node] |= LG_MARKED(LG_MARK_FOCUS);
            LG_PUSH(scene->arena, &focus, node);
        }
    }
    if (!focus.count) {
        return false;
    }
    keep_near(scene, focus, LG_EARLIER, kept);
    keep_near(scene, focus, LG_LATER, kept);
    for (lg_id node = 0; node < count; node++) {
        scene->shown[node] &= kept[node];
    }
    return true;
}

bool lg_scene_select(lg_scene *scene) {
    uint32_t count = lg_graph_nodes(scene->graph).count;
    uint32_t group_count = 0;
    scene->strong_group = lg_graph_strong_groups(scene->arena, scene->graph, &group_count);
    scene->shown = LG_NEW_ARRAY(scene->arena, bool, count);
    scene->marks = LG_NEW_ARRAY(scene->arena, lg_marks, count);
    select_cast(scene);
    LG_EACH (cycle, scene->cycles) {
        mark_shortest(scene, cycle);
    }
    for (lg_id node = 0; node < count; node++) {
        if (!scene->marks[node] && scene->strong_group[node] != LG_NONE) {
            scene->marks[node] = LG_MARKED(LG_MARK_CYCLE);
        }
        if (scene->options->only_cycle && scene->cycles.count) {
            scene->shown[node] &= scene->marks[node] == LG_MARKED(LG_MARK_SHORTEST_CYCLE);
        }
    }
    return !scene->options->focus || select_focus(scene);
}
