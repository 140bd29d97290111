#include "table.h"

#include <string.h>

lg_table lg_table_of(lg_arena *arena, lg_table_pairs pairs, uint32_t key_count) {
    uint32_t *starts = LG_NEW_ARRAY(arena, uint32_t, (size_t)key_count + 2);
    lg_id *items = LG_NEW_ARRAY(arena, lg_id, pairs.count);
    LG_EACH (pair, pairs) {
        starts[pair->key + 2]++;
    }
    for (lg_id key = 0; key < key_count; key++) {
        starts[key + 2] += starts[key + 1];
    }
    LG_EACH (pair, pairs) {
        items[starts[pair->key + 1]++] = pair->item;
    }
    return (lg_table){starts, items};
}

lg_id *lg_no_ids(lg_arena *arena, size_t count) {
    return memset(LG_NEW_ARRAY(arena, lg_id, count), 0xFF, count * sizeof(lg_id));
}
