/* A scenario is read, planned, checked, updated and exported, all in memory. */
#include "fuzzing.h"

#include <lifegraph/catalog.h>
#include <lifegraph/export.h>

#include <stdlib.h>

/* Steps by path and saved plans would read the fuzzer's own disk. */
static bool is_inline(const lg_scenario *scenario) {
    bool found = scenario->steps.count;
    LG_EACH (paths, scenario->step_files) {
        found &= paths->count != 0;
    }
    return found;
}

/* With a snapshot recorded, the file is still a scenario. */
static void check_update(lg_arena *arena, const lg_scenario *scenario, const lg_plan *plan) {
    lg_snapshot_update update = {.semantics = "terraform", .result = plan->order->result};
    if (!lg_order_snapshot(arena, plan->order, &update.lines)) {
        return;
    }
    lg_text text = {.arena = arena};
    lg_scenario_write_updated(scenario, (lg_snapshot_updates){.items = &update, .count = 1}, &text);
    lg_diagnostics diagnostics = {.arena = arena};
    const lg_source *source =
        fuzzed_source(arena, (const uint8_t *)lg_text_string(&text), text.bytes.count);
    if (!lg_scenario_read(arena, source, scenario->facts, &diagnostics)) {
        abort();
    }
}

static void run(lg_arena *arena, const lg_scenario *scenario, const lg_semantics *semantics) {
    lg_plan_options options = {.order.ignore_unknown_opt_ins = true};
    lg_diagnostics diagnostics = {.arena = arena};
    const lg_plan *plan = lg_scenario_plan(arena, scenario, 0, semantics, &options, &diagnostics);
    check_outcome(plan != NULL, &diagnostics);
    if (!plan) {
        return;
    }
    lg_failures failures = {0};
    LG_EACH (expectation, scenario->expectations) {
        lg_expectation_check(arena, expectation, plan, &failures);
    }
    check_update(arena, scenario, plan);
    const lg_export *export =
        lg_export_scenario(arena, scenario, semantics, (lg_export_options){0}, &diagnostics);
    check_outcome(export != NULL, &diagnostics);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static lg_arena *lasting;
    static const lg_facts *facts;
    static const lg_semantics *semantics;
    lg_arena *arena = lg_arena_new();
    lg_diagnostics diagnostics = {.arena = arena};
    if (!lasting) {
        lasting = lg_arena_new();
        facts = lg_facts_new(lasting);
        semantics = lg_catalog_semantics(lg_catalog_new(lasting), "terraform", &diagnostics);
    }
    const lg_scenario *scenario =
        lg_scenario_read(arena, fuzzed_source(arena, bytes, size), facts, &diagnostics);
    check_outcome(scenario != NULL, &diagnostics);
    if (scenario && is_inline(scenario)) {
        run(arena, scenario, semantics);
    }
    lg_arena_free(arena);
    return 0;
}
