#include "infer.h"

#include <string.h>

/* How a set of blocks stands to a block's configured dependencies. */
typedef enum coverage { UNTRIED, LACKS_SOME, EXACT, HAS_MORE } coverage;

typedef struct walked_block {
    lg_id first_reference;    /* in a list linked by `next_reference` */
    uint32_t visited, member; /* the number of the latest walk in which it was */
    const lg_ids *compared;
    coverage answer; /* for `compared` */
} walked_block;

typedef struct walker {
    lg_arena *arena;
    const lg_outline *outline;
    walked_block *blocks;
    lg_id *next_reference;
    lg_ids stack;
    uint32_t walk;
} walker;

static walker start_walker(const lg_outline *outline) {
    walker graph = {.arena = lg_arena_new(), .outline = outline};
    graph.blocks = LG_NEW_ARRAY(graph.arena, walked_block, outline->blocks.count);
    graph.next_reference = LG_NEW_ARRAY(graph.arena, lg_id, outline->references.count);
    for (lg_id block = 0; block < outline->blocks.count; block++) {
        graph.blocks[block].first_reference = LG_NONE;
    }
    for (lg_id id = 0; id < outline->references.count; id++) {
        walked_block *from = &graph.blocks[outline->references.items[id].from];
        graph.next_reference[id] = from->first_reference;
        from->first_reference = id;
    }
    return graph;
}

static void start_walk(walker *graph) {
    graph->walk++;
    graph->stack.count = 0;
}

static void visit(walker *graph, lg_id block) {
    if (graph->blocks[block].visited != graph->walk) {
        graph->blocks[block].visited = graph->walk;
        LG_PUSH(graph->arena, &graph->stack, block);
    }
}

/* The next block of the walk, or LG_NONE at its end. */
static lg_id step(walker *graph) {
    if (!graph->stack.count) {
        return LG_NONE;
    }
    lg_id block = graph->stack.items[--graph->stack.count];
    for (lg_id id = graph->blocks[block].first_reference; id != LG_NONE;
         id = graph->next_reference[id]) {
        visit(graph, graph->outline->references.items[id].to);
    }
    return block;
}

static void start_walk_from(walker *graph, lg_id block) {
    start_walk(graph);
    visit(graph, block);
    step(graph);
}

/* It stops at the first dependency that the set lacks, so it costs about the set's size. */
static coverage walk_dependencies(walker *graph, lg_id block, const lg_ids *set) {
    start_walk_from(graph, block);
    uint32_t unmatched = set ? set->count : 0;
    for (uint32_t i = 0; i < unmatched; i++) {
        graph->blocks[set->items[i]].member = graph->walk;
    }
    for (lg_id reached = step(graph); reached != LG_NONE; reached = step(graph)) {
        if (lg_block_has_instances(&graph->outline->blocks.items[reached])) {
            if (graph->blocks[reached].member != graph->walk) {
                return LACKS_SOME;
            }
            unmatched--;
        }
    }
    return unmatched ? HAS_MORE : EXACT;
}

static coverage compare(walker *graph, lg_id block, const lg_ids *set) {
    walked_block *known = &graph->blocks[block];
    if (known->answer == UNTRIED || known->compared != set) {
        known->compared = set;
        known->answer = walk_dependencies(graph, block, set);
    }
    return known->answer;
}

/* The blocks whose objects an engine stores as create_before_destroy. */
static bool *find_flagged(walker *graph) {
    bool *flagged = LG_NEW_ARRAY(graph->arena, bool, graph->outline->blocks.count);
    start_walk(graph);
    for (lg_id block = 0; block < graph->outline->blocks.count; block++) {
        if (graph->outline->blocks.items[block].create_before_destroy) {
            visit(graph, block);
        }
    }
    for (lg_id reached = step(graph); reached != LG_NONE; reached = step(graph)) {
        flagged[reached] = true;
    }
    return flagged;
}

static bool is_refreshed_and_changed(const lg_object *object) {
    return (object->action == LG_ACTION_UPDATE || object->action == LG_ACTION_REPLACE) &&
           object->exists && !object->imported;
}

/* A refresh adds the configured dependencies to those of an object that then changes. */
static bool skipped_refresh(walker *graph, const lg_changes *changes, const lg_evidence *evidence) {
    for (uint32_t i = 0; i < changes->objects.count; i++) {
        const lg_object *object = &changes->objects.items[i];
        if (is_refreshed_and_changed(object) &&
            object->stored.dependencies != evidence->outcomes[i].stored.dependencies) {
            return false;
        }
    }
    LG_EACH (object, changes->objects) {
        if (is_refreshed_and_changed(object) &&
            compare(graph, object->block, object->stored.dependencies) == LACKS_SOME) {
            return true;
        }
    }
    return false;
}

static bool was_rewritten(const lg_object *object, const lg_outcome *outcome, bool has_flags) {
    return object->stored.dependencies != outcome->stored.dependencies ||
           (has_flags &&
            object->stored.create_before_destroy != outcome->stored.create_before_destroy);
}

/* Whether the configuration has only this one instance of the block, whatever its values are. */
static bool is_surely_configured(const lg_outline *outline, const lg_object *object) {
    for (lg_id block = object->block; block != LG_NONE;
         block = outline->blocks.items[block].module) {
        if (outline->blocks.items[block].repeated ||
            lg_block_opt_in(&outline->blocks.items[block], "enabled")) {
            return false;
        }
    }
    return !strchr(object->address, '[');
}

/* A destroy plan first runs an ordinary one, which rewrites the facts of configured objects. */
static void infer_destroy(walker *graph, lg_changes *changes, const lg_evidence *evidence) {
    const bool *flagged = find_flagged(graph);
    bool any_rewritten = false;
    bool any_passed_over = false;
    for (uint32_t i = 0; i < changes->objects.count; i++) {
        lg_object *object = &changes->objects.items[i];
        const lg_outcome *outcome = &evidence->outcomes[i];
        if (!object->configured || object->action != LG_ACTION_DESTROY) {
            continue;
        }
        coverage covered = compare(graph, object->block, outcome->stored.dependencies);
        bool flag_agrees =
            !evidence->has_flags || outcome->stored.create_before_destroy == flagged[object->block];
        bool rewritten = was_rewritten(object, outcome, evidence->has_flags);
        object->configured = rewritten || (covered != LACKS_SOME && flag_agrees);
        object->edited = object->configured && covered == HAS_MORE;
        any_rewritten |= rewritten;
        any_passed_over |= !object->configured && is_surely_configured(&changes->outline, object);
    }
    if (any_passed_over && !any_rewritten && !changes->flags.targets.count &&
        !changes->flags.excludes.count) {
        changes->flags.skip_refresh = true;
        LG_EACH (object, changes->objects) {
            object->configured = !object->deposed && object->action != LG_ACTION_FORGET &&
                                 changes->outline.blocks.items[object->block].configured;
        }
    }
}

void lg_infer_planning(lg_changes *changes, const lg_evidence *evidence) {
    if (changes->flags.skip_refresh) {
        return;
    }
    walker graph = start_walker(&changes->outline);
    if (changes->flags.destroy) {
        infer_destroy(&graph, changes, evidence);
    } else {
        changes->flags.skip_refresh = skipped_refresh(&graph, changes, evidence);
    }
    lg_arena_free(graph.arena);
}

static void recover_flags(lg_changes *changes, const lg_evidence *evidence) {
    for (uint32_t i = 0; i < changes->objects.count; i++) {
        const lg_object *object = &changes->objects.items[i];
        if (evidence->outcomes[i].creates_first) {
            changes->outline.blocks.items[object->block].create_before_destroy = true;
        }
    }
}

/* The objects whose dependencies are all in the configuration, as far as the plan tells: those of
 * a changing object also hold what it depended on before. */
static bool is_surely_current(const lg_object *object, const lg_evidence *evidence,
                              lg_id dependency) {
    if (object->action == LG_ACTION_NONE || !evidence->has_previous ||
        !object->stored.dependencies) {
        return true;
    }
    LG_EACH (stored, *object->stored.dependencies) {
        if (*stored == dependency) {
            return false;
        }
    }
    return true;
}

void lg_recover_outline(lg_arena *arena, lg_changes *changes, const lg_evidence *evidence) {
    (void)arena;
    (void)is_surely_current;
    recover_flags(changes, evidence);
}
