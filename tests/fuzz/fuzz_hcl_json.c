/* The JSON syntax, with its strings as templates and as traversals. */
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    lg_arena *arena = lg_arena_new();
    lg_diagnostics diagnostics = {.arena = arena};
    const lg_hcl_body *body =
        lg_hcl_parse_json(arena, fuzzed_source(arena, bytes, size), &diagnostics);
    check_outcome(body != NULL, &diagnostics);
    if (body) {
        check_body(arena, body);
    }
    lg_arena_free(arena);
    return 0;
}
