/* count-waves PLAN: the library in a few lines. */
#include <lifegraph/catalog.h>
#include <lifegraph/planner.h>

#include <stdio.h>

static const lg_plan *load(lg_arena *arena, const char *path, lg_diagnostics *diagnostics) {
    const lg_input *input = lg_input_load(arena, &(lg_input_options){.path = path}, diagnostics);
    const lg_semantics *semantics =
        lg_catalog_semantics(lg_catalog_new(arena), "terraform", diagnostics);
    return input && semantics ? lg_plan_input(arena, input, semantics, NULL, diagnostics) : NULL;
}

int main(int count, char **arguments) {
    lg_arena *arena = lg_arena_new();
    lg_diagnostics diagnostics = {.arena = arena};
    const lg_plan *plan = load(arena, count > 1 ? arguments[1] : "-", &diagnostics);
    if (plan) {
        printf("%s: %u waves\n", lg_result_name(plan->order->result), plan->order->wave_count);
    }
    lg_text messages = {.arena = arena};
    lg_diagnostics_write(&diagnostics, &messages);
    fputs(lg_text_string(&messages), stderr);
    int status = plan ? 0 : 2;
    lg_arena_free(arena);
    return status;
}
