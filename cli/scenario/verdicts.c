/* Fills in the table of verdicts. A large one is shared among processes, since igraph is not
 * thread-safe. */
#include "process.h"
#include "scenario/table.h"
#include "semantics.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LEAST_CELLS_A_PROCESS = 200, MOST_PROCESSES = 8 };

/* Under the baseline, a scenario that cannot be planned is bad input. */
static bool judge_row(cli_call *call, cli_verdict_table *table, uint32_t row,
                      const lg_semantics *const *semantics, lg_arena *scratch) {
    lg_plan_options options = {.order = cli_ignoring_opt_ins};
    const lg_scenario *scenario =
        lg_scenario_preload(scratch, table->scenarios.items[row].scenario, semantics[0]->engine);
    const lg_plan *baseline = NULL;
    for (uint32_t column = 0; column < table->semantics.count; column++) {
        lg_diagnostics said = {.arena = scratch};
        const lg_plan *plan =
            lg_scenario_plan(scratch, scenario, 0, semantics[column], &options, &said);
        baseline = column ? baseline : plan;
        const char *verdict =
            baseline ? lg_scenario_verdict(scratch, scenario, baseline, plan, &said) : NULL;
        if (!verdict) {
            lg_diagnostics_append(call->diagnostics, &said);
            return false;
        }
        LG_EACH (problem, said.list) {
            if (problem->severity == LG_ERROR) {
                lg_warning(call->diagnostics, (lg_range){.source = scenario->source},
                           "%s cannot plan it: %s", semantics[column]->name, problem->message);
            }
        }
        table->ignored_opt_ins |=
            plan &&
            lg_unknown_opt_ins(scratch, &plan->order->changes->outline, semantics[column]).count;
        table->verdicts[row * table->semantics.count + column] =
            lg_arena_string(call->arena, verdict);
    }
    return true;
}

typedef struct judge {
    cli_call *call;
    cli_verdict_table *table;
    const lg_semantics **semantics;
    lg_arena *scratch;
    uint32_t processes;
} judge;

/* Fills in every row of one share about which there is nothing to say. The rest are judged again at
 * the end, in order, so that the messages do not depend on the sharing. */
static void judge_share(const judge *self, uint32_t share) {
    cli_verdict_table *table = self->table;
    for (uint32_t row = share; row < table->scenarios.count; row += self->processes) {
        lg_diagnostics said = {.arena = self->scratch};
        cli_call quiet = *self->call;
        quiet.diagnostics = &said;
        if (!judge_row(&quiet, table, row, self->semantics, self->scratch) || said.list.count) {
            table->verdicts[row * table->semantics.count] = NULL;
        }
        lg_arena_reset(self->scratch);
    }
}

/* It sends a line for each row: its number, whether opt-ins were ignored, and its verdicts. NULL if
 * it cannot be started. */
static FILE *start_worker(const judge *self, uint32_t share, pid_t *worker) {
    int ends[2];
    if (pipe(ends) != 0) {
        return NULL;
    }
    *worker = cli_fork();
    if (*worker != 0) {
        close(ends[1]);
        return fdopen(ends[0], "r");
    }
    close(ends[0]);
    judge_share(self, share);
    const cli_verdict_table *table = self->table;
    FILE *stream = fdopen(ends[1], "w");
    for (uint32_t row = share; stream && row < table->scenarios.count; row += self->processes) {
        const char **verdicts = &table->verdicts[row * table->semantics.count];
        fprintf(stream, "%u %d", row, table->ignored_opt_ins);
        for (uint32_t column = 0; verdicts[0] && column < table->semantics.count; column++) {
            fprintf(stream, " %s", verdicts[column]);
        }
        fputs(" .\n", stream);
    }
    _exit(!stream || fflush(stream) != 0);
}

static void receive_rows(const judge *self, FILE *stream) {
    enum { ROW, IGNORED, FIRST_VERDICT };
    cli_verdict_table *table = self->table;
    uint32_t columns = table->semantics.count;
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stream) > 0) {
        char **words = g_strsplit(line, " ", -1);
        if (g_strv_length(words) == FIRST_VERDICT + columns + 1) {
            uint64_t row = g_ascii_strtoull(words[ROW], NULL, 10);
            table->ignored_opt_ins |= words[IGNORED][0] == '1';
            for (uint32_t column = 0; column < columns; column++) {
                table->verdicts[row * columns + column] =
                    lg_arena_string(self->call->arena, words[FIRST_VERDICT + column]);
            }
        }
        g_strfreev(words);
    }
    free(line);
}

static void judge_in_parallel(const judge *self) {
    FILE *streams[MOST_PROCESSES] = {0};
    pid_t workers[MOST_PROCESSES] = {0};
    for (uint32_t share = 1; share < self->processes; share++) {
        streams[share] = start_worker(self, share, &workers[share]);
    }
    judge_share(self, 0);
    for (uint32_t share = 1; share < self->processes; share++) {
        if (streams[share]) {
            receive_rows(self, streams[share]);
            fclose(streams[share]);
        }
        if (workers[share] > 0) {
            waitpid(workers[share], NULL, 0);
        }
    }
}

bool cli_judge_scenarios(cli_call *call, cli_verdict_table *table) {
    uint32_t columns = table->semantics.count;
    uint32_t cells = table->scenarios.count * columns;
    judge self = {.call = call,
                  .table = table,
                  .semantics = LG_NEW_ARRAY(call->arena, const lg_semantics *, columns)};
    for (uint32_t column = 0; column < columns; column++) {
        self.semantics[column] = cli_semantics(call, table->semantics.items[column]);
        if (!self.semantics[column]) {
            return false;
        }
    }
    table->verdicts = LG_NEW_ARRAY(call->arena, const char *, cells);
    self.scratch = lg_arena_new();
    self.processes = MIN(g_get_num_processors(), MOST_PROCESSES);
    self.processes = MIN(self.processes, cells / LEAST_CELLS_A_PROCESS);
    if (self.processes > 1) {
        judge_in_parallel(&self);
    }
    bool judged = true;
    for (uint32_t row = 0; judged && row < table->scenarios.count; row++) {
        judged = table->verdicts[row * columns] ||
                 judge_row(call, table, row, self.semantics, self.scratch);
        lg_arena_reset(self.scratch);
    }
    lg_arena_free(self.scratch);
    return judged;
}
