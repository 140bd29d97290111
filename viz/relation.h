/* Which nodes of a picture come before which, as a square of bits. */
#ifndef VIZ_RELATION_H
#define VIZ_RELATION_H

#include <lifegraph/arena.h>

typedef struct lg_relation {
    uint32_t size;
    size_t words; /* in a row */
    uint64_t *bits;
} lg_relation;

lg_relation lg_relation_new(lg_arena *arena, uint32_t size);
void lg_relation_add(lg_relation relation, lg_id before, lg_id after);
bool lg_relation_has(lg_relation relation, lg_id before, lg_id after);
/* The pairs that a path joins. Cubic, over 64. */
lg_relation lg_relation_closure(lg_arena *arena, lg_relation relation);
/* Keeps a closure closed while `kept` takes on the pairs of `gone`. Quadratic, over 64. */
void lg_relation_merge(lg_relation closure, lg_id kept, lg_id gone);
/* The pairs of a closure with a third node between them that shares a cycle with neither. */
lg_relation lg_relation_implied(lg_arena *arena, lg_relation closure);

#endif
