#include "support/lifecycle_flags.h"

static void begin(const lg_rule *rule, lg_walk *walk) {
    (void)rule;
    lg_refuse_idle_flags(walk);
    const lg_graph *graph = lg_walk_graph(walk);
    const bool *dynamic = lg_find_dynamic_blocks(lg_walk_arena(walk), graph);
    for (lg_id block = 0; block < lg_graph_changes(graph)->outline.blocks.count; block++) {
        for (size_t i = 0; i < LG_LIFECYCLE_FLAG_COUNT; i++) {
            const lg_opt_in *expression = lg_flag_expression(graph, block, &lg_lifecycle_flags[i]);
            lg_id target = expression ? lg_dynamic_target(dynamic, expression) : LG_NONE;
            if (target != LG_NONE) {
                lg_walk_refuse(walk, expression->range,
                               "the %s of %s reads %s, which is not known before planning",
                               expression->name, lg_graph_block(graph, block)->address,
                               lg_graph_block(graph, target)->address);
            }
        }
    }
}

static void visited(const lg_rule *rule, lg_walk *walk, lg_id node) {
    (void)rule;
    const lg_opt_in *unknown = lg_evaluate_flags(walk, node);
    if (unknown) {
        lg_walk_refuse(walk, unknown->range, "the %s of %s is not known before planning",
                       unknown->name, lg_graph_block(lg_walk_graph(walk), node)->address);
    }
}

static const lg_plan_hooks hooks = {
    .begin = begin, .visited = visited, .finish = lg_refuse_blind_destroys};

const lg_rule lg_rule_evaluate_static_lifecycle = {
    .abi = LG_RULE_ABI,
    .name = "evaluate-static-lifecycle",
    .description = "Works out prevent_destroy and create_before_destroy from variables and locals "
                   "that read no resource, and refuses any other expression.",
    .phase = LG_PHASE_PLAN,
    .plan = &hooks,
};
