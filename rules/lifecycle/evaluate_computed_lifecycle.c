#include "support/idle.h"
#include "support/lifecycle_flags.h"

static void begin(const lg_rule *rule, lg_walk *walk) {
    (void)rule;
    lg_refuse_idle_flags(walk);
}

static void visited(const lg_rule *rule, lg_walk *walk, lg_id node) {
    (void)rule;
    const lg_opt_in *unknown = lg_evaluate_flags(walk, node);
    if (!unknown) {
        return;
    }
    const char *address = lg_graph_block(lg_walk_graph(walk), node)->address;
    if (lg_graph_changes(lg_walk_graph(walk))->flags.destroy) {
        lg_walk_refuse(walk, unknown->range, "the %s of %s is not known, and a destroy cannot wait",
                       unknown->name, address);
        return;
    }
    lg_note(lg_walk_diagnostics(walk), unknown->range,
            "the %s of %s is not known until the apply, so it and its dependents are left to the "
            "next plan",
            unknown->name, address);
    lg_walk_defer(walk, node);
}

static const lg_plan_hooks hooks = {.changes_actions = true,
                                    .is_idle = lg_has_plain_lifecycles,
                                    .begin = begin,
                                    .visited = visited,
                                    .finish = lg_refuse_blind_destroys};

const lg_rule lg_rule_evaluate_computed_lifecycle = {
    .abi = LG_RULE_ABI,
    .name = "evaluate-computed-lifecycle",
    .description = "Works out prevent_destroy and create_before_destroy from any value. An unknown "
                   "one leaves the block and its dependents to the next plan.",
    .phase = LG_PHASE_PLAN,
    .plan = &hooks,
};
