#include "random_changes.h"

#include <lifegraph/explain.h>

#include <glib.h>

typedef struct changes_maker {
    lg_arena *arena;
    GRand *random;
    lg_changes *changes;
    lg_id provider, module;
} changes_maker;

static bool one_in(const changes_maker *maker, int chances) {
    return g_rand_int_range(maker->random, 0, chances) == 0;
}

static lg_id add_block(const changes_maker *maker, lg_block block) {
    block.configured = true;
    return lg_outline_add(maker->arena, &maker->changes->outline, block);
}

static void refer(const changes_maker *maker, lg_reference reference) {
    LG_PUSH(maker->arena, &maker->changes->outline.references, reference);
}

static void add_objects(const changes_maker *maker, lg_id id, const lg_ids *dependencies) {
    static const lg_action actions[] = {LG_ACTION_NONE,    LG_ACTION_CREATE,  LG_ACTION_UPDATE,
                                        LG_ACTION_REPLACE, LG_ACTION_REPLACE, LG_ACTION_DESTROY};
    const lg_block *block = &maker->changes->outline.blocks.items[id];
    uint32_t modules = block->module == LG_NONE ? 1 : 2;
    uint32_t keys = block->repeated ? 2 : 1;
    lg_action action = LG_ACTION_NONE;
    for (uint32_t i = 0; i < modules * keys; i++) {
        if (i == 0 || one_in(maker, 5)) {
            action = actions[g_rand_int_range(maker->random, 0, LG_COUNT(actions))];
        }
        const char *path =
            modules > 1 ? lg_arena_printf(maker->arena, "module.m[%u].", i / keys) : "";
        const char *key = keys > 1 ? lg_arena_printf(maker->arena, "[%u]", i % keys) : "";
        bool exists = action != LG_ACTION_CREATE;
        lg_object object = {
            .address = lg_arena_printf(maker->arena, "%sthing.%s%s", path, block->name, key),
            .key = key,
            .block = id,
            .module_instance = modules > 1 ? 1 + i / keys : 0,
            .provider = maker->provider,
            .action = action,
            .exists = exists,
            .configured = action != LG_ACTION_DESTROY,
            .stored = {.dependencies = exists && dependencies->count ? dependencies : NULL}};
        LG_PUSH(maker->arena, &maker->changes->objects, object);
    }
}

static void add_resource(const changes_maker *maker, int number) {
    bool inside = one_in(maker, 2);
    const char *name = lg_arena_printf(maker->arena, "%c", 'a' + number);
    lg_id id =
        add_block(maker, (lg_block){.kind = LG_BLOCK_RESOURCE,
                                    .address = lg_arena_printf(maker->arena, "%sthing.%s",
                                                               inside ? "module.m." : "", name),
                                    .type = "thing",
                                    .name = name,
                                    .module = inside ? maker->module : LG_NONE,
                                    .provider = maker->provider,
                                    .repeated = one_in(maker, 2),
                                    .create_before_destroy = one_in(maker, 5)});
    lg_ids *dependencies = LG_NEW(maker->arena, lg_ids);
    for (lg_id earlier = id - (lg_id)number; earlier < id; earlier++) {
        bool keyed = maker->changes->outline.blocks.items[earlier].repeated && one_in(maker, 3);
        if (one_in(maker, 3)) {
            refer(maker, (lg_reference){.from = id, .to = earlier, .key = keyed ? "[0]" : NULL});
        } else if (one_in(maker, 5)) {
            LG_PUSH(maker->arena, dependencies, earlier);
        }
    }
    if (number > 0 && one_in(maker, 3)) {
        LG_PUSH(maker->arena, dependencies, id + 1);
    }
    add_objects(maker, id, dependencies);
}

const lg_changes *random_changes(lg_arena *arena, uint32_t seed) {
    changes_maker maker = {arena, g_rand_new_with_seed(seed), LG_NEW(arena, lg_changes), 0, 0};
    lg_block block = {.kind = LG_BLOCK_PROVIDER,
                      .address = "provider[\"example/thing\"]",
                      .name = "thing",
                      .module = LG_NONE,
                      .provider = LG_NONE};
    maker.provider = add_block(&maker, block);
    block.kind = LG_BLOCK_MODULE_OPEN;
    block.address = "module.m (open)";
    maker.module = add_block(&maker, block);
    int count = g_rand_int_range(maker.random, 2, 8);
    for (int number = 0; number < count; number++) {
        add_resource(&maker, number);
    }
    /* The last block may be stored as depending on the one after it. */
    block.kind = LG_BLOCK_RESOURCE;
    block.address = "thing.unused";
    add_block(&maker, block);
    lg_changes_sort(maker.changes);
    g_rand_free(maker.random);
    return maker.changes;
}

operation_order order_every_pair(lg_arena *arena, const lg_order *order) {
    operation_order result = {lg_graph_operations(arena, order->graph), lg_map_new(arena), NULL};
    const lg_operation *operations = result.operations.items;
    uint32_t count = result.operations.count;
    result.before = LG_NEW_ARRAY(arena, bool, count *count);
    for (lg_id earlier = 0; earlier < count; earlier++) {
        lg_map_put_id(result.by_name, lg_operation_name(arena, order->graph, operations[earlier]),
                      earlier);
        for (lg_id later = 0; later < count; later++) {
            result.before[earlier * count + later] =
                lg_operation_path(arena, order->graph, operations[earlier], operations[later])
                    .count > 0;
        }
    }
    return result;
}

bool comes_before(const operation_order *order, lg_id earlier, lg_id later) {
    return order->before[earlier * order->operations.count + later];
}
