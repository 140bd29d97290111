/* A plug-in: blocks that share a type and say `one_at_a_time = true` are made one after another, in
 * the order of the configuration. It suits an API that locks a parent during each change. */
#include <lifegraph/plugin.h>

static bool takes_turns(const lg_block *block) {
    const lg_opt_in *opt_in = lg_block_opt_in(block, "one_at_a_time");
    return opt_in && opt_in->value;
}

static void connect_makers(const lg_graph *graph, lg_rewrite *rewrite, lg_span earlier,
                           lg_span later) {
    LG_EACH (before, earlier) {
        LG_EACH (after, later) {
            lg_flags shared =
                lg_graph_node(graph, *before)->flags & lg_graph_node(graph, *after)->flags;
            if (shared & LG_FLAG_MAKER) {
                lg_rewrite_connect(rewrite, *before, *after, LG_PAIRS_ALL,
                                   (lg_cause){LG_CAUSE_RULE, LG_NONE});
            }
        }
    }
}

static bool has_maker(const lg_graph *graph, lg_span nodes) {
    LG_EACH (node, nodes) {
        if (lg_graph_node(graph, *node)->flags & LG_FLAG_MAKER) {
            return true;
        }
    }
    return false;
}

static void apply(const lg_rule *rule, const lg_graph *graph, lg_rewrite *rewrite) {
    (void)rule;
    const lg_outline *outline = &lg_graph_changes(graph)->outline;
    lg_map *latest_of_type = lg_map_new(lg_rewrite_arena(rewrite));
    for (lg_id id = 0; id < outline->blocks.count; id++) {
        const lg_block *block = &outline->blocks.items[id];
        lg_span nodes = lg_graph_nodes_of_block(graph, id);
        if (!takes_turns(block) || !has_maker(graph, nodes)) {
            continue;
        }
        lg_id latest = lg_map_get_id(latest_of_type, block->type);
        if (latest != LG_NONE) {
            connect_makers(graph, rewrite, lg_graph_nodes_of_block(graph, latest), nodes);
        }
        lg_map_put_id(latest_of_type, block->type, id);
    }
}

static const lg_rule take_turns = {
    .abi = LG_RULE_ABI,
    .name = "take-turns",
    .description = "Blocks of one type with one_at_a_time = true are made in turn.",
    .reason = "blocks with one_at_a_time take turns",
    .phase = LG_PHASE_ORDER,
    .apply = apply,
};

static const lg_rule *const rules[] = {&take_turns, NULL};

const lg_plugin lifegraph_plugin = {
    .abi = LG_RULE_ABI,
    .rules = rules,
    .rule_file = "semantics \"one-at-a-time\" {\n"
                 "  extends     = \"terraform\"\n"
                 "  description = \"Blocks with one_at_a_time = true take turns.\"\n"
                 "  opt_ins     = { one_at_a_time = \"flag\" }\n"
                 "  insert \"take-turns\" { after = \"reverse-cbd\" }\n"
                 "}\n",
};
