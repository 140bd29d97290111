/* Simulations of scenarios that are written in a test. */
#ifndef SIM_FIXTURE_H
#define SIM_FIXTURE_H

#include "support/testing.h"

#include <lifegraph/catalog.h>
#include <lifegraph/explain.h>
#include <lifegraph/scenario_runs.h>

/* `text` is a scenario without its first two arguments. NULL after an error. */
static inline const lg_plan *plan_text(const char *text, const char *semantics,
                                       lg_simulation_options *options,
                                       lg_diagnostics *diagnostics) {
    lg_arena *arena = diagnostics->arena;
    const char *whole =
        lg_arena_printf(arena, "format_version = 1\ndescription = \"A test.\"\n%s", text);
    const lg_scenario *scenario =
        lg_scenario_read(arena, lg_source_from_string(arena, "test.hcl", whole), NULL, diagnostics);
    return scenario ? lg_scenario_plan_runs(
                          arena, scenario, 0,
                          lg_catalog_semantics(lg_catalog_new(arena), semantics, diagnostics), NULL,
                          options, diagnostics)
                    : NULL;
}

static inline const lg_simulation *try_simulating(const char *text, const char *semantics,
                                                  lg_diagnostics *diagnostics) {
    lg_simulation_options *options = LG_NEW(diagnostics->arena, lg_simulation_options);
    options->samples = 5;
    const lg_plan *plan = plan_text(text, semantics, options, diagnostics);
    return plan ? lg_simulate(diagnostics->arena, plan, options, diagnostics) : NULL;
}

LG_NEVER_NULL static inline const lg_simulation *simulate_under(lg_arena *arena, const char *text,
                                                                const char *semantics) {
    lg_diagnostics diagnostics = {.arena = arena};
    const lg_simulation *result = try_simulating(text, semantics, &diagnostics);
    if (!result) {
        fail_msg("%s", diagnostics_text(&diagnostics));
    }
    return result ? result : LG_NEW(arena, lg_simulation);
}

static inline const lg_simulation *simulate(lg_arena *arena, const char *text) {
    return simulate_under(arena, text, "terraform");
}

/* "destroy t.a, create t.a (refused)" */
static inline const char *events_text(lg_arena *arena, const lg_order *order, lg_events events) {
    lg_text text = {.arena = arena};
    LG_EACH (event, events) {
        lg_text_printf(&text, "%s%s", text.bytes.count ? ", " : "",
                       lg_operation_name(arena, order->graph, event->operation));
        if (event->fate != LG_FATE_DONE) {
            lg_text_printf(&text, " (%s)", lg_fate_name(event->fate));
        }
    }
    return lg_text_string(&text);
}

#endif
