/* Times update-before-destroy in the rule language against the same rule in C, on a plan of 10,000
 * operations with no grouping. The budget is twice the time of C. */
#include <lifegraph/catalog.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { OPERATIONS = 10000, USERS_OF_EACH = 3, RUNS = 101, BUDGET = 2 };
static const char rule_name[] = "update-before-destroy";

static void apply_in_c(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    lg_nodes nodes = lg_graph_nodes(graph);
    lg_edges edges = lg_graph_edges(graph);
    for (lg_id id = 0; id < edges.count; id++) {
        const lg_edge *edge = &edges.items[id];
        const lg_node *old = &nodes.items[edge->before];
        if (old->action == LG_ACTION_DESTROY &&
            nodes.items[edge->after].action == LG_ACTION_UPDATE && !edge->removed &&
            lg_span_has(lg_graph_dependencies(graph, edge->after), old->block)) {
            lg_rewrite_reverse_edge(rewrite, id, LG_NONE);
        }
    }
}

static const lg_rule rule_in_c = {
    .abi = LG_RULE_ABI, .name = rule_name, .phase = LG_PHASE_ORDER, .apply = apply_in_c};

/* Blocks that are destroyed, each followed by the blocks that use it and are updated. */
static const lg_changes *make_plan(lg_arena *arena) {
    lg_changes *changes = LG_NEW(arena, lg_changes);
    lg_ids *used = NULL;
    for (lg_id id = 0; id < OPERATIONS; id++) {
        const char *address = lg_arena_printf(arena, "t.b%05u", id);
        LG_PUSH(arena, &changes->outline.blocks,
                (lg_block){.address = address,
                           .type = "t",
                           .name = address + 2,
                           .module = LG_NONE,
                           .provider = LG_NONE,
                           .configured = true});
        lg_object object = {.address = address,
                            .key = "",
                            .block = id,
                            .provider = LG_NONE,
                            .action = LG_ACTION_DESTROY,
                            .exists = true};
        if (id % (USERS_OF_EACH + 1) == 0) {
            used = LG_NEW(arena, lg_ids);
            LG_PUSH(arena, used, id);
        } else {
            object.action = LG_ACTION_UPDATE;
            object.configured = true;
            object.stored.dependencies = used;
            LG_PUSH(arena, &changes->outline.references,
                    (lg_reference){.from = id, .to = used->items[0]});
        }
        LG_PUSH(arena, &changes->objects, object);
    }
    return changes;
}

/* Called before the rule and after it, so that it leaves the time between. */
static void read_clock(void *context, const lg_rule *rule, const lg_graph *graph) {
    (void)graph;
    double *milliseconds = context;
    struct timespec now;
    if (strcmp(rule->name, rule_name) == 0 && clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now) == 0) {
        *milliseconds = (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6 - *milliseconds;
    }
}

/* Negative if the rule did not reverse every edge that it should. */
static double time_rule(const lg_changes *changes, const lg_semantics *semantics, lg_id place) {
    lg_arena *arena = lg_arena_new();
    lg_diagnostics diagnostics = {.arena = arena};
    double milliseconds = 0;
    lg_pipeline_options options = {.no_grouping = true,
                                   .before_rule = read_clock,
                                   .after_rule = read_clock,
                                   .context = &milliseconds};
    lg_pipeline *pipeline = lg_pipeline_new(arena, changes, semantics, &options, &diagnostics);
    uint64_t expected = (uint64_t)OPERATIONS / (USERS_OF_EACH + 1) * USERS_OF_EACH;
    bool right = lg_pipeline_run(pipeline, LG_PHASE_ORDER) &&
                 lg_pipeline_firings(pipeline, place) == expected;
    lg_arena_free(arena);
    return right ? milliseconds : -1;
}

static int compare_times(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

int main(void) {
    lg_arena *arena = lg_arena_new();
    lg_diagnostics diagnostics = {.arena = arena};
    const lg_semantics *written =
        lg_catalog_semantics(lg_catalog_new(arena), rule_name, &diagnostics);
    lg_semantics in_c = {0};
    lg_id place = 0;
    LG_EACH (rule, written->rules) {
        bool is_timed = strcmp((*rule)->name, rule_name) == 0;
        place = is_timed ? in_c.rules.count : place;
        LG_PUSH(arena, &in_c.rules, is_timed ? &rule_in_c : *rule);
    }
    const lg_changes *changes = make_plan(arena);
    double language_times[RUNS];
    double c_times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        language_times[run] = time_rule(changes, written, place);
        c_times[run] = time_rule(changes, &in_c, place);
    }
    lg_arena_free(arena);
    qsort(language_times, RUNS, sizeof(double), compare_times);
    qsort(c_times, RUNS, sizeof(double), compare_times);
    if (language_times[0] < 0 || c_times[0] < 0) {
        puts("a rule did not reverse the edges that it should");
        return 1;
    }
    double ratio = language_times[RUNS / 2] / c_times[RUNS / 2];
    printf("%s on %d operations, median of %d runs: rule language %.3f ms, C %.3f ms, "
           "ratio %.2f (budget %d)\n",
           rule_name, OPERATIONS, RUNS, language_times[RUNS / 2], c_times[RUNS / 2], ratio, BUDGET);
    return ratio > BUDGET;
}
