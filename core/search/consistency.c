#include "consistency.h"

#include <string.h>

enum { PACKED_BITS = 4, PACKED_DEPOSED = 8, PACKED_ACTION = 7 };

static uint64_t pack_actions(const lg_case *example) {
    uint64_t packed = 0;
    for (unsigned block = 0; block < example->blocks; block++) {
        uint64_t deposed = example->facts[LG_FACT_DEPOSED][block] ? PACKED_DEPOSED : 0;
        packed |= (example->facts[LG_FACT_ACTION][block] | deposed) << block * PACKED_BITS;
    }
    return packed;
}

static lg_case with_actions(lg_case frame, uint64_t packed) {
    for (unsigned block = 0; block < frame.blocks; block++, packed >>= PACKED_BITS) {
        frame.facts[LG_FACT_ACTION][block] = packed & PACKED_ACTION;
        frame.facts[LG_FACT_DEPOSED][block] = (packed & PACKED_DEPOSED) != 0;
    }
    return frame;
}

static unsigned slot_of(const lg_trial_operation *operation) {
    return (unsigned)operation->block * LG_MOST_VERBS + operation->verb;
}

static unsigned slot_renamed(unsigned slot, const lg_renaming *renaming) {
    return renaming ? renaming->to[slot / LG_MOST_VERBS] * LG_MOST_VERBS + slot % LG_MOST_VERBS
                    : slot;
}

static bool has_slots_in_order(const lg_trial *trial, unsigned earlier, unsigned later) {
    for (unsigned i = 0; i < trial->count; i++) {
        lg_bits before = trial->operations[i].earlier;
        while (slot_of(&trial->operations[i]) == later && lg_bits_any(before)) {
            if (slot_of(&trial->operations[lg_bits_take(&before)]) == earlier) {
                return true;
            }
        }
    }
    return false;
}

/* With several instances, one plan can order two blocks both ways. That says nothing either way. */
static bool orders_one_way(const lg_trial *trial, unsigned earlier, unsigned later) {
    return has_slots_in_order(trial, earlier, later) && !has_slots_in_order(trial, later, earlier);
}

void lg_consistency_clear(lg_consistency *record) {
    memset(record->earlier, 0, sizeof record->earlier);
    record->started = false;
}

void lg_consistency_add(lg_consistency *record, const lg_case *example, const lg_trial *trial) {
    if (!record->started) {
        record->frame = *example;
        record->started = true;
    }
    for (unsigned i = 0; i < trial->count; i++) {
        unsigned later = slot_of(&trial->operations[i]);
        for (lg_bits before = trial->operations[i].earlier; lg_bits_any(before);) {
            unsigned earlier = slot_of(&trial->operations[lg_bits_take(&before)]);
            if (!lg_bits_have(&record->earlier[later], earlier) &&
                orders_one_way(trial, earlier, later)) {
                lg_bits_add(&record->earlier[later], earlier);
                record->witnesses[later][earlier] = pack_actions(example);
            }
        }
    }
}

static lg_finding conflict_under(const lg_consistency *record, const lg_space *space,
                                 const lg_renaming *renaming) {
    for (unsigned later = 0; later < record->frame.blocks * LG_MOST_VERBS; later++) {
        for (lg_bits before = record->earlier[later]; lg_bits_any(before);) {
            unsigned earlier = lg_bits_take(&before);
            unsigned now_later = slot_renamed(later, renaming);
            unsigned now_earlier = slot_renamed(earlier, renaming);
            if (lg_bits_have(&record->earlier[now_earlier], now_later)) {
                lg_case first = with_actions(record->frame, record->witnesses[later][earlier]);
                return (lg_finding){
                    2,
                    {renaming ? lg_case_renamed(space, &first, renaming) : first,
                     with_actions(record->frame, record->witnesses[now_earlier][now_later])}};
            }
        }
    }
    return (lg_finding){0};
}

lg_finding lg_consistency_conflict(const lg_consistency *record, const lg_space *space,
                                   lg_renamings symmetries) {
    lg_finding finding = conflict_under(record, space, NULL);
    for (uint32_t i = 0; i < symmetries.count && !finding.case_count; i++) {
        finding = conflict_under(record, space, symmetries.items[i]);
    }
    return finding;
}

bool lg_trials_conflict(const lg_trial *first, const lg_trial *second, lg_text *why) {
    for (unsigned i = 0; i < first->count; i++) {
        unsigned later = slot_of(&first->operations[i]);
        for (lg_bits before = first->operations[i].earlier; lg_bits_any(before);) {
            unsigned operation = lg_bits_take(&before);
            unsigned earlier = slot_of(&first->operations[operation]);
            if (!orders_one_way(first, earlier, later) || !orders_one_way(second, later, earlier)) {
                continue;
            }
            if (why) {
                lg_text_printf(
                    why, "`%s` comes before `%s` in the first plan, and after it in the second",
                    lg_trial_name(why->arena, first, operation),
                    lg_trial_name(why->arena, first, i));
            }
            return true;
        }
    }
    return false;
}
