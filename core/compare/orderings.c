/* The waits of one order that another lacks, found between groups and counted between members.
 *
 * An edge joins all pairs of two groups, those in one module instance, or those in one instance,
 * and gives each member a partner. So a path joins as much as its widest edge does. */
#include "matching.h"

#include <lifegraph/explain.h>
#include <lifegraph/limits.h>

#include <glib.h>
#include <string.h>

/* Each includes the ones before it. A set of tiers has a bit for each: the pairs that it adds. */
typedef enum pair_width { NO_PAIRS, IN_INSTANCE, IN_MODULE, ALL_PAIRS } pair_width;

static pair_width width_of(const lg_edge *edge) {
    return edge->pairs == LG_PAIRS_SAME_INSTANCE ? IN_INSTANCE
           : edge->pairs == LG_PAIRS_NOT_APART   ? IN_MODULE
                                                 : ALL_PAIRS;
}

static unsigned tiers_of(pair_width width) {
    return (1U << width) - 1;
}

/* The widest paths from one node. The widths of all that it has not found are zero. */
typedef struct path_search {
    uint8_t *widths;
    lg_ids found, queue;
} path_search;

typedef struct comparer {
    lg_matching *matching;
    int side; /* whose waits are looked for in the other */
    const lg_graph *graph;
    uint64_t steps;
    bool *unmatched;    /* by edge: the other side has no such edge */
    bool *leads_to_one; /* by node that is not shared: such an edge lies before the next that is */
    lg_id *witness;     /* by node found in `changed_paths`: an unmatched edge on its path */
    path_search matched_paths, changed_paths, other_paths[2];
    uint8_t *wanted; /* by node of the other side: the width that would settle a question */
    lg_id *instance; /* by object of the base: the first object of its instance */
    uint32_t *in_instance, *in_module; /* zero between uses */
    lg_map *reversed; /* from two classes to the tiers that are already listed as reversed */
} comparer;

static path_search new_search(lg_arena *arena, const lg_graph *graph) {
    return (path_search){.widths = LG_NEW_ARRAY(arena, uint8_t, lg_graph_nodes(graph).count)};
}

static void restart(path_search *search) {
    LG_EACH (node, search->found) {
        search->widths[*node] = NO_PAIRS;
    }
    search->found.count = search->queue.count = 0;
}

static bool widen(lg_arena *arena, path_search *search, lg_id node, pair_width width) {
    if (width <= search->widths[node]) {
        return false;
    }
    if (search->widths[node] == NO_PAIRS) {
        LG_PUSH(arena, &search->found, node);
    }
    search->widths[node] = (uint8_t)width;
    LG_PUSH(arena, &search->queue, node);
    return true;
}

static bool is_shared(const comparer *self, lg_id node) {
    return self->matching->sides[self->side].classes[node].count > 0;
}

static void find_unmatched_edges(comparer *self, const lg_graph *other) {
    const lg_id *twin = self->matching->sides[self->side].twin;
    path_search *direct = &self->other_paths[0];
    for (lg_id node = 0; node < lg_graph_nodes(self->graph).count; node++) {
        restart(direct);
        lg_span theirs =
            twin[node] == LG_NONE ? (lg_span){0} : lg_graph_edges_from(other, twin[node]);
        LG_EACH (id, theirs) {
            const lg_edge *edge = lg_graph_edge(other, *id);
            widen(self->matching->arena, direct, edge->after, width_of(edge));
        }
        lg_span ours = lg_graph_edges_from(self->graph, node);
        LG_EACH (id, ours) {
            const lg_edge *edge = lg_graph_edge(self->graph, *id);
            self->unmatched[*id] =
                twin[edge->after] == LG_NONE || direct->widths[twin[edge->after]] < width_of(edge);
        }
    }
}

static void find_leads(comparer *self) {
    lg_ids stack = {0};
    lg_edges edges = lg_graph_edges(self->graph);
    for (lg_id edge = 0; edge < edges.count; edge++) {
        if (self->unmatched[edge]) {
            LG_PUSH(self->matching->arena, &stack, edges.items[edge].before);
        }
    }
    while (stack.count) {
        lg_id node = stack.items[--stack.count];
        if (!self->leads_to_one[node] && !is_shared(self, node)) {
            self->leads_to_one[node] = true;
            lg_span into = lg_graph_edges_into(self->graph, node);
            LG_EACH (edge, into) {
                LG_PUSH(self->matching->arena, &stack, edges.items[*edge].before);
            }
        }
    }
}

/* A path of matched edges is in both orders, so only the others are followed to their ends. */
static void find_changed_waits(comparer *self, lg_id start) {
    lg_arena *arena = self->matching->arena;
    path_search *searches[] = {&self->matched_paths, &self->changed_paths};
    restart(searches[0]);
    restart(searches[1]);
    widen(arena, searches[0], start, IN_INSTANCE);
    for (int changed = 0; changed <= 1; changed++) {
        path_search *search = searches[changed];
        for (uint32_t i = 0; i < search->queue.count; i++) {
            lg_id node = search->queue.items[i];
            bool passes = node == start || !is_shared(self, node);
            lg_span edges = passes ? lg_graph_edges_from(self->graph, node) : (lg_span){0};
            self->steps += edges.count;
            LG_EACH (id, edges) {
                const lg_edge *edge = lg_graph_edge(self->graph, *id);
                pair_width width = MAX(width_of(edge), (pair_width)search->widths[node]);
                if (changed || self->unmatched[*id]) {
                    if (widen(arena, searches[1], edge->after, width)) {
                        self->witness[edge->after] = changed ? self->witness[node] : *id;
                    }
                } else if (self->leads_to_one[edge->after]) {
                    widen(arena, searches[0], edge->after, width);
                }
            }
        }
    }
}

typedef struct wait_target {
    lg_id class_id;
    lg_id node;
} wait_target;
typedef LG_ARRAY(wait_target) wait_targets;

/* Searches the other order until it has settled each target, and never past their waves. */
static void search_other(comparer *self, lg_id start, wait_targets targets,
                         lg_direction direction) {
    const lg_order *other = self->matching->sides[!self->side].order;
    const int sign = direction == LG_LATER ? 1 : -1;
    int64_t bound = sign * (int64_t)other->waves[start];
    uint32_t open = 0;
    LG_EACH (target, targets) {
        lg_id node = self->matching->classes.items[target->class_id].nodes[!self->side];
        if (sign * (int64_t)other->waves[node] > sign * (int64_t)other->waves[start]) {
            open += self->wanted[node] == NO_PAIRS;
            self->wanted[node] = MAX(self->wanted[node], self->changed_paths.widths[target->node]);
            bound = MAX(bound, sign * (int64_t)other->waves[node]);
        }
    }
    path_search *search = &self->other_paths[direction];
    restart(search);
    LG_PUSH(self->matching->arena, &search->queue, start);
    for (uint32_t i = 0; open && i < search->queue.count; i++) {
        lg_id node = search->queue.items[i];
        lg_span edges = direction == LG_LATER ? lg_graph_edges_from(other->graph, node)
                                              : lg_graph_edges_into(other->graph, node);
        self->steps += edges.count;
        LG_EACH (id, edges) {
            const lg_edge *edge = lg_graph_edge(other->graph, *id);
            lg_id next = direction == LG_LATER ? edge->after : edge->before;
            pair_width width = MAX(width_of(edge), (pair_width)search->widths[node]);
            if (sign * (int64_t)other->waves[next] <= bound &&
                widen(self->matching->arena, search, next, width) &&
                self->wanted[next] != NO_PAIRS && width >= self->wanted[next]) {
                self->wanted[next] = NO_PAIRS;
                open--;
            }
        }
    }
    LG_EACH (target, targets) {
        self->wanted[self->matching->classes.items[target->class_id].nodes[!self->side]] = NO_PAIRS;
    }
}

static unsigned tier_of_pair(const comparer *self, const lg_object *objects, lg_id one,
                             lg_id other) {
    pair_width width = self->instance[one] == self->instance[other] ? IN_INSTANCE
                       : objects[one].module_instance == objects[other].module_instance ? IN_MODULE
                                                                                        : ALL_PAIRS;
    return 1U << (width - 1);
}

/* How many pairs of the two classes are in these tiers, and the first of them. */
static uint64_t count_pairs(comparer *self, const lg_class *first, const lg_class *second,
                            unsigned tiers, lg_id example[2]) {
    const lg_object *objects = self->matching->sides[LG_BASE].order->changes->objects.items;
    self->steps += first->objects.count + second->objects.count;
    LG_EACH (object, second->objects) {
        self->in_instance[self->instance[*object]]++;
        self->in_module[objects[*object].module_instance]++;
    }
    uint64_t count = 0;
    LG_EACH (object, first->objects) {
        uint32_t in_instance = self->in_instance[self->instance[*object]];
        uint32_t in_module = self->in_module[objects[*object].module_instance];
        example[0] = count ? example[0] : *object;
        count += (tiers & 1 ? in_instance : 0) + (tiers & 2 ? in_module - in_instance : 0) +
                 (tiers & 4 ? second->objects.count - in_module : 0);
    }
    for (uint32_t i = second->objects.count; i-- > 0;) {
        lg_id object = second->objects.items[i];
        self->in_instance[self->instance[object]] = 0;
        self->in_module[objects[object].module_instance] = 0;
        example[1] = tiers & tier_of_pair(self, objects, example[0], object) ? object : example[1];
    }
    return count;
}

static void list_pairs(comparer *self, lg_difference_kind kind, lg_id first_id, lg_id second_id,
                       unsigned tiers, lg_id witness) {
    lg_matching *matching = self->matching;
    const lg_class *first = &matching->classes.items[first_id];
    const lg_class *second = &matching->classes.items[second_id];
    lg_id example[2] = {first->objects.items[0], second->objects.items[0]};
    uint64_t count = tiers ? count_pairs(self, first, second, tiers, example) : 0;
    lg_difference *added =
        count ? lg_list_difference(matching, kind, matching->sides[LG_BASE].order->graph,
                                   &(lg_operation){first->nodes[LG_BASE], example[0]},
                                   &(lg_operation){second->nodes[LG_BASE], example[1]}, count)
              : NULL;
    if (added && witness != LG_NONE) {
        const lg_edge *edge = lg_graph_edge(self->graph, witness);
        lg_id maker = edge->reversal == LG_NONE
                          ? edge->rule
                          : lg_graph_reversal(self->graph, edge->reversal)->rule;
        const lg_rule *rule = lg_graph_rule(self->graph, maker);
        added->reason = lg_edge_reason(matching->arena, self->graph, witness);
        added->rule = rule ? rule->name : NULL;
    }
}

/* Both sides may have the pair as a direct wait; it is counted once. */
static void list_reversed(comparer *self, lg_id first, lg_id second, unsigned tiers,
                          lg_id witness) {
    const char *key = lg_arena_printf(self->matching->arena, "%u %u", first, second);
    lg_id listed = lg_map_get_id(self->reversed, key);
    listed = listed == LG_NONE ? 0 : listed;
    lg_map_put_id(self->reversed, key, listed | tiers);
    list_pairs(self, LG_ORDERINGS_REVERSED, first, second, tiers & ~listed, witness);
}

static void compare_class(comparer *self, lg_id source, wait_targets targets) {
    const lg_class *classes = self->matching->classes.items;
    search_other(self, classes[source].nodes[!self->side], targets, LG_LATER);
    search_other(self, classes[source].nodes[!self->side], targets, LG_EARLIER);
    self->steps += targets.count;
    LG_EACH (target, targets) {
        lg_id there = classes[target->class_id].nodes[!self->side];
        unsigned missing = tiers_of(self->changed_paths.widths[target->node]) &
                           ~tiers_of(self->other_paths[LG_LATER].widths[there]);
        unsigned reversed = missing & tiers_of(self->other_paths[LG_EARLIER].widths[there]);
        lg_id witness = self->witness[target->node];
        if (reversed && self->side == LG_CHANGED) {
            list_reversed(self, source, target->class_id, reversed, witness);
        } else if (reversed) {
            list_reversed(self, target->class_id, source, reversed, LG_NONE);
        }
        list_pairs(self, self->side == LG_CHANGED ? LG_ORDERINGS_GAINED : LG_ORDERINGS_LOST, source,
                   target->class_id, missing & ~reversed, witness);
    }
}

static void compare_side(comparer *self, int side) {
    lg_arena *arena = self->matching->arena;
    const lg_ids *classes = self->matching->sides[side].classes;
    const lg_graph *other = self->matching->sides[!side].order->graph;
    self->side = side;
    self->graph = self->matching->sides[side].order->graph;
    uint32_t count = lg_graph_nodes(self->graph).count;
    self->unmatched = LG_NEW_ARRAY(arena, bool, lg_graph_edges(self->graph).count);
    self->leads_to_one = LG_NEW_ARRAY(arena, bool, count);
    self->witness = LG_NEW_ARRAY(arena, lg_id, count);
    self->wanted = LG_NEW_ARRAY(arena, uint8_t, lg_graph_nodes(other).count);
    self->matched_paths = new_search(arena, self->graph);
    self->changed_paths = new_search(arena, self->graph);
    self->other_paths[LG_EARLIER] = new_search(arena, other);
    self->other_paths[LG_LATER] = new_search(arena, other);
    find_unmatched_edges(self, other);
    find_leads(self);
    wait_targets targets = {0};
    for (lg_id node = 0; node < count && self->steps <= LG_LIMIT_COMPARISON_STEPS; node++) {
        if (!classes[node].count) {
            continue;
        }
        find_changed_waits(self, node);
        targets.count = 0;
        LG_EACH (found, self->changed_paths.found) {
            LG_EACH (class_id, classes[*found]) {
                LG_PUSH(arena, &targets, (wait_target){*class_id, *found});
            }
        }
        for (uint32_t i = 0; i < classes[node].count && self->steps <= LG_LIMIT_COMPARISON_STEPS;
             i++) {
            compare_class(self, classes[node].items[i], targets);
        }
    }
}

bool lg_compare_orderings(lg_matching *matching) {
    const lg_changes *changes = matching->sides[LG_BASE].order->changes;
    const lg_object *objects = changes->objects.items;
    comparer self = {.matching = matching,
                     .instance = LG_NEW_ARRAY(matching->arena, lg_id, changes->objects.count),
                     .in_instance = LG_NEW_ARRAY(matching->arena, uint32_t, changes->objects.count),
                     .reversed = lg_map_new(matching->arena)};
    size_t last_module = 0;
    for (lg_id i = 0; i < changes->objects.count; i++) {
        bool continues = i > 0 && strcmp(objects[i].address, objects[i - 1].address) == 0;
        self.instance[i] = continues ? self.instance[i - 1] : i;
        last_module = MAX(last_module, objects[i].module_instance);
    }
    self.in_module = LG_NEW_ARRAY(matching->arena, uint32_t, last_module + 1);
    /* The changed side goes first, so that a reversal has its reason. */
    compare_side(&self, LG_CHANGED);
    compare_side(&self, LG_BASE);
    return self.steps <= LG_LIMIT_COMPARISON_STEPS;
}
