#include "relation.h"

static uint64_t *row(lg_relation relation, lg_id node) {
    return relation.bits + relation.words * node;
}

static void add_row(uint64_t *into, lg_relation relation, lg_id node) {
    const uint64_t *from = row(relation, node);
    for (size_t word = 0; word < relation.words; word++) {
        into[word] |= from[word];
    }
}

lg_relation lg_relation_new(lg_arena *arena, uint32_t size) {
    size_t words = size / 64 + 1;
    return (lg_relation){size, words, LG_NEW_ARRAY(arena, uint64_t, words * size)};
}

void lg_relation_add(lg_relation relation, lg_id before, lg_id after) {
    row(relation, before)[after / 64] |= UINT64_C(1) << after % 64;
}

bool lg_relation_has(lg_relation relation, lg_id before, lg_id after) {
    return row(relation, before)[after / 64] >> after % 64 & 1;
}

lg_relation lg_relation_closure(lg_arena *arena, lg_relation relation) {
    relation.bits =
        lg_arena_duplicate(arena, relation.bits, relation.words * relation.size * sizeof(uint64_t));
    for (lg_id middle = 0; middle < relation.size; middle++) {
        for (lg_id before = 0; before < relation.size; before++) {
            if (lg_relation_has(relation, before, middle)) {
                add_row(row(relation, before), relation, middle);
            }
        }
    }
    return relation;
}

void lg_relation_merge(lg_relation closure, lg_id kept, lg_id gone) {
    add_row(row(closure, kept), closure, gone);
    for (lg_id before = 0; before < closure.size; before++) {
        if (lg_relation_has(closure, before, kept) || lg_relation_has(closure, before, gone)) {
            lg_relation_add(closure, before, kept);
            add_row(row(closure, before), closure, kept);
        }
    }
}

lg_relation lg_relation_implied(lg_arena *arena, lg_relation closure) {
    lg_relation strict = lg_relation_new(arena, closure.size);
    for (lg_id one = 0; one < closure.size; one++) {
        for (lg_id other = 0; other < closure.size; other++) {
            if (lg_relation_has(closure, one, other) && !lg_relation_has(closure, other, one)) {
                lg_relation_add(strict, one, other);
            }
        }
    }
    lg_relation implied = lg_relation_new(arena, closure.size);
    for (lg_id before = 0; before < closure.size; before++) {
        for (lg_id middle = 0; middle < closure.size; middle++) {
            if (lg_relation_has(strict, before, middle)) {
                add_row(row(implied, before), strict, middle);
            }
        }
    }
    return implied;
}
