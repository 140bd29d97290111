/* Simulated operations a second of CPU time, on plans of 1,000 and 10,000 operations in which every
 * object has a unique name, is in use by the next block's, and is watched. The time is that of the
 * whole simulation, and only the operations of its timed samples are counted. */
#include <lifegraph/catalog.h>
#include <lifegraph/simulate.h>
#include <lifegraph/steps.h>

#include <stdio.h>
#include <time.h>

enum { BLOCKS = 10, SIMULATED = 10000000, BUDGET = 2000000 };

static const char FACTS[] = "format_version = 1\n"
                            "type \"example_part\" {\n"
                            "  forces_replacement = [\"edition\", \"base\"]\n"
                            "  computed = [\"id\"]\n"
                            "  unique { arguments = [\"name\"] }\n"
                            "  link \"base\" { in_use = true }\n"
                            "}\n";

static lg_step make_step(lg_arena *arena, uint32_t instances, int edition) {
    lg_text text = {.arena = arena};
    for (int block = 0; block < BLOCKS; block++) {
        lg_text_printf(&text,
                       "resource \"example_part\" \"b%d\" {\n  count = %u\n  edition = %d\n"
                       "  name = \"%d-${count.index}\"\n",
                       block, instances, edition, block);
        if (block) {
            lg_text_printf(&text, "  base = example_part.b%d[count.index].id\n", block - 1);
        }
        lg_text_add(&text, "}\n");
    }
    lg_files *files = lg_files_in_memory(arena);
    lg_files_add(files, "main.tf", lg_text_string(&text), text.bytes.count);
    return (lg_step){.files = files, .folder = "."};
}

static bool meets_budget(uint32_t instances) {
    uint32_t samples = SIMULATED / (2 * BLOCKS * instances);
    lg_arena *arena = lg_arena_new();
    lg_diagnostics diagnostics = {.arena = arena};
    lg_facts *facts = lg_facts_new(arena);
    lg_facts_add_file(facts, lg_source_from_string(arena, "facts.hcl", FACTS), &diagnostics);
    lg_plan_options planning = {.facts = facts};
    lg_steps steps = {0};
    LG_PUSH(arena, &steps, make_step(arena, instances, 1));
    LG_PUSH(arena, &steps, make_step(arena, instances, 2));
    const lg_plan *plan = lg_plan_steps(
        arena, steps, lg_catalog_semantics(lg_catalog_new(arena), "terraform", &diagnostics),
        &planning, &diagnostics);
    const char *needs[] = {"example_part.*"};
    lg_service service = {.name = "all", .needs = {.items = needs, .count = 1}};
    lg_simulation_options options = {
        .planning = &planning, .services = {.items = &service, .count = 1}, .samples = samples};

    clock_t start = clock();
    const lg_simulation *result = plan ? lg_simulate(arena, plan, &options, &diagnostics) : NULL;
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;

    double rate = 0;
    if (result && result->completion.value == 1) {
        rate = (double)result->operation_count * samples / seconds;
        printf("%u operations, %u samples, %.2f s: %.2f million operations a second\n",
               result->operation_count, samples, seconds, rate / 1e6);
    } else {
        lg_text text = {.arena = arena};
        lg_diagnostics_write(&diagnostics, &text);
        printf("the plan was not simulated to its end\n%s", lg_text_string(&text));
    }
    lg_arena_free(arena);
    return rate >= BUDGET;
}

int main(void) {
    bool small = meets_budget(50);
    bool large = meets_budget(500);
    return !(small && large);
}
