#include "support/idle.h"

bool lg_has_plain_lifecycles(const lg_changes *changes) {
    bool plain = !changes->approximate;
    LG_EACH (block, changes->outline.blocks) {
        plain &= !block->opt_ins.count;
    }
    LG_EACH (reference, changes->outline.references) {
        plain &= reference->kind != LG_REFERENCE_TRIGGER;
    }
    LG_EACH (object, changes->objects) {
        plain &= object->reason != LG_REASON_DEPENDENCY_PENDING;
    }
    return plain;
}
