/* Seeded changes, and their order worked out the slow way, for tests of properties. */
#ifndef RANDOM_CHANGES_H
#define RANDOM_CHANGES_H

#include <lifegraph/order.h>

/* Up to seven blocks, some with two instances and some in a module with two instances, with random
 * references, keys, flags and actions. Some have cycles. */
const lg_changes *random_changes(lg_arena *arena, uint32_t seed);

/* Every operation of an order, and which come before which. */
typedef struct operation_order {
    lg_operations operations;
    lg_map *by_name;
    bool *before; /* a square, by rows */
} operation_order;

operation_order order_every_pair(lg_arena *arena, const lg_order *order);
bool comes_before(const operation_order *order, lg_id earlier, lg_id later);

#endif
