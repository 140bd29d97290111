/* An address that is accepted has a canonical text, which parses to itself. */
#include "fuzzing.h"

#include <lifegraph/address.h>

#include <glib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    lg_arena *arena = lg_arena_new();
    lg_address address;
    if (lg_address_parse(arena, fuzzed_source(arena, bytes, size)->text, &address)) {
        const char *canonical = lg_address_text(arena, &address);
        g_assert(lg_address_parse(arena, canonical, &address));
        g_assert_cmpstr(lg_address_text(arena, &address), ==, canonical);
        g_assert(lg_address_parse(arena, lg_address_block(arena, &address), &address));
    }
    lg_arena_free(arena);
    return 0;
}
