/* Plan JSON alone, from its text to its changes; and the zip file round a saved plan. */
#include "fuzzing.h"

#include <lifegraph/planfile.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    lg_arena *arena = lg_arena_new();
    lg_diagnostics diagnostics = {.arena = arena};
    const lg_plan_file *plan =
        lg_plan_file_read(arena, fuzzed_source(arena, bytes, size), &diagnostics);
    lg_outline outline = {0};
    lg_import_options options = {.approximate = true};
    bool imported = plan && lg_plan_json_outline(arena, plan, &outline, &diagnostics) &&
                    lg_plan_file_import(arena, plan, outline, &options, &diagnostics);
    check_outcome(imported, &diagnostics);
    lg_arena_free(arena);
    return 0;
}
