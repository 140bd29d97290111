/* Maps from strings, owned by an arena. They have no order, so output never iterates over one. */
#ifndef LIFEGRAPH_MAP_H
#define LIFEGRAPH_MAP_H

#include <lifegraph/arena.h>

typedef struct lg_map lg_map;

LG_NEVER_NULL lg_map *lg_map_new(lg_arena *arena);

/* The key is not copied. A map holds pointers or ids, not both. */
void lg_map_put(lg_map *map, const char *key, const void *value);
void lg_map_put_id(lg_map *map, const char *key, lg_id id);

/* NULL or LG_NONE for a missing key. A NULL map is empty. */
void *lg_map_get(const lg_map *map, const char *key);
lg_id lg_map_get_id(const lg_map *map, const char *key);

#endif
