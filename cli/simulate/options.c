#include "simulate/options.h"

#include "plan_options.h"

#include <lifegraph/limits.h>

#include <glib.h>
#include <string.h>

const cli_option cli_simulation_options[] = {
    {"watch", "[NAME=]ADDRESS,...", "a service, which is up while these exist and are attached"},
    {"fail", "OPERATION", "make it fail, as in --fail 'destroy aws_x.y'"},
    {"failing-runs", "N", "in how many runs it fails; 1 by default"},
    {"fail-each", NULL, "make every operation fail in turn, however many there are"},
    {"fail-rate", "CHANCE", "make operations fail at random, each with this chance"},
    {"taint", NULL, "a create fails after making its object, as with a provisioner"},
    {"parallelism", "N", "as for `terraform apply`; 10 by default"},
    {"durations", "LOG", "learn durations from a log of `terraform apply -json`"},
    {"samples", "N", "how many timed runs; 1000 by default, or fewer for a large plan"},
    {"seed", "S", "of all that is random; the same seed gives the same answer"},
    {0},
};

/* The first of those characters that is not inside a key, or the end. */
static const char *find_outside_keys(const char *text, const char *characters) {
    for (bool quoted = false; *text && (quoted || !strchr(characters, *text)); text++) {
        quoted ^= *text == '"';
        text += quoted && *text == '\\' && text[1];
    }
    return text;
}

static lg_service read_service(lg_arena *arena, const char *text) {
    const char *equals = find_outside_keys(text, "=");
    lg_service service = {.name = lg_arena_substring(arena, text, (size_t)(equals - text))};
    for (const char *start = *equals ? equals + 1 : text; *start;) {
        const char *end = find_outside_keys(start, ",");
        LG_PUSH(arena, &service.needs,
                g_strstrip(lg_arena_substring(arena, start, (size_t)(end - start))));
        start = *end ? end + 1 : end;
    }
    return service;
}

static bool read_count(const cli_call *call, const char *option, uint32_t most, uint32_t *count) {
    uint64_t number = *count;
    bool fine = cli_number(call, option, 1, most, &number);
    *count = (uint32_t)number;
    return fine;
}

static bool read_rate(const cli_call *call, double *rate) {
    const char *text = cli_value(call, "fail-rate");
    char *end = NULL;
    *rate = text ? g_ascii_strtod(text, &end) : *rate;
    if (text && (end == text || *end || !(*rate >= 0 && *rate <= 1))) {
        lg_error(call->diagnostics, LG_NO_RANGE, "--fail-rate takes a chance from 0 to 1");
        return false;
    }
    return true;
}

const lg_apply_log *cli_read_log(const cli_call *call, const char *path) {
    const lg_source *source =
        lg_source_read(call->arena, path, LG_LIMIT_DATA_BYTES, call->diagnostics);
    return source ? lg_apply_log_parse(call->arena, source, call->diagnostics) : NULL;
}

bool cli_read_simulation_options(const cli_call *call, lg_simulation_options *options) {
    lg_strings watched = cli_values(call, "watch");
    LG_EACH (text, watched) {
        LG_PUSH(call->arena, &options->services, read_service(call->arena, *text));
    }
    if (cli_has(call, "fail")) {
        options->failures = cli_values(call, "fail");
        options->failures_range = LG_NO_RANGE;
    }
    lg_strings paths = cli_values(call, "durations");
    LG_EACH (path, paths) {
        const lg_apply_log *log = cli_read_log(call, *path);
        if (!log) {
            return false;
        }
        LG_PUSH(call->arena, &options->logs, log);
    }
    options->fail_each |= cli_has(call, "fail-each");
    options->taint |= cli_has(call, "taint");
    if (cli_has(call, "failing-runs") && !options->failures.count) {
        lg_error(call->diagnostics, LG_NO_RANGE, "--failing-runs goes with --fail OPERATION");
        return false;
    }
    return read_count(call, "failing-runs", LG_LIMIT_FAILING_RUNS, &options->failing_runs) &&
           read_count(call, "parallelism", UINT32_MAX, &options->parallelism) &&
           read_count(call, "samples", LG_LIMIT_SAMPLES, &options->samples) &&
           cli_number(call, "seed", 0, UINT32_MAX, &options->seed) &&
           read_rate(call, &options->failure_rate);
}

static const lg_plan *previous_plan(cli_call *call, const cli_subject *subject) {
    lg_plan_options options;
    if (subject->step < 2 || !cli_plan_options(call, &options)) {
        return NULL;
    }
    options.order = subject->options.order;
    return lg_last_applied_plan(call->arena, subject->scenario, subject->steps, subject->step,
                                subject->semantics, options);
}

static const lg_facts *facts_of(const cli_subject *subject) {
    return subject->scenario ? subject->scenario->facts : subject->options.facts;
}

const lg_simulation *cli_simulate(cli_call *call, const cli_subject *subject) {
    lg_plan_options *planning =
        lg_arena_duplicate(call->arena, &subject->options, sizeof *planning);
    planning->facts = facts_of(subject);
    lg_simulation_options *options = LG_NEW(call->arena, lg_simulation_options);
    *options = (lg_simulation_options){planning, .previous = previous_plan(call, subject)};
    const lg_hcl_body *written = subject->scenario ? subject->scenario->simulation : NULL;
    if (!lg_simulation_options_read(call->arena, written, options, call->diagnostics) ||
        !cli_read_simulation_options(call, options)) {
        return NULL;
    }
    return lg_simulate(call->arena, subject->plan, options, call->diagnostics);
}

void cli_warn_of_hazards(const cli_call *call, const cli_subject *subject) {
    const char *hazard = lg_first_hazard(call->arena, subject->plan, facts_of(subject));
    if (hazard) {
        lg_warning(call->diagnostics, LG_NO_RANGE,
                   "the apply may fail (%s); see `lifegraph simulate`", hazard);
    }
}
