/* A list of ids for each key, made once from pairs. */
#ifndef LIFEGRAPH_SIM_TABLE_H
#define LIFEGRAPH_SIM_TABLE_H

#include <lifegraph/graph.h>

typedef struct lg_table_pair {
    lg_id key, item;
} lg_table_pair;
typedef LG_ARRAY(lg_table_pair) lg_table_pairs;

typedef struct lg_table {
    const uint32_t *starts;
    const lg_id *items;
} lg_table;

/* Each key's items keep their order. */
lg_table lg_table_of(lg_arena *arena, lg_table_pairs pairs, uint32_t key_count);

static inline lg_span lg_table_row(lg_table table, lg_id key) {
    return (lg_span){.items = table.items + table.starts[key],
                     .count = table.starts[key + 1] - table.starts[key]};
}

/* An array of LG_NONE. */
LG_NEVER_NULL lg_id *lg_no_ids(lg_arena *arena, size_t count);

#endif
