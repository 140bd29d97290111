/* A saved plan holds the changes, two states and the configuration. */
#include "archive.h"
#include "plan_readers.h"
#include "state/state_reader.h"

#include <lifegraph/limits.h>

#include <glib.h>
#include <string.h>

typedef struct plan_reader {
    lg_arena *arena, *scratch;
    const lg_archive *archive;
    lg_plan_file *plan;
    lg_diagnostics *diagnostics;
} plan_reader;

/* Terraform before 1.8 has no field of its own, but each engine signs the lock file. */
static bool read_lock_file(const plan_reader *reader) {
    static const char name[] = ".terraform.lock.hcl";
    if (!lg_archive_has(reader->archive, name)) {
        return true;
    }
    const lg_source *lock =
        lg_archive_unpack(reader->scratch, reader->archive, name, LG_LIMIT_HCL_BYTES);
    if (lock && g_strstr_len(lock->text, (gssize)strcspn(lock->text, "\n"), "\"tofu init\"")) {
        reader->plan->engine = LG_OPENTOFU;
    }
    return lock;
}

static bool read_changes(const plan_reader *reader) {
    const lg_source *changes =
        lg_archive_unpack(reader->scratch, reader->archive, "tfplan", LG_LIMIT_DATA_BYTES);
    bool read = changes && read_lock_file(reader) &&
                lg_plan_protobuf_read(reader->arena,
                                      (lg_bytes){(const uint8_t *)changes->text, changes->length},
                                      reader->plan, reader->diagnostics);
    lg_arena_reset(reader->scratch);
    return read;
}

/* Whether a state has this very list of resources. Only the results of checks come after it. */
static bool has_resources(const lg_source *state, lg_raw_json resources, const lg_source *other) {
    if (!resources.text) {
        return false;
    }
    size_t tail = (size_t)(other->text + other->length - resources.text);
    return tail <= state->length &&
           memcmp(state->text + state->length - tail, resources.text, tail) == 0;
}

/* Planning often leaves the objects as they were, and then the second state is not parsed. */
static bool read_states(const plan_reader *reader) {
    lg_plan_file *plan = reader->plan;
    const lg_source *previous =
        lg_archive_unpack(reader->arena, reader->archive, "tfstate-prev", LG_LIMIT_DATA_BYTES);
    lg_raw_json resources;
    plan->previous =
        previous ? lg_state_parse_spanned(reader->arena, previous, &resources, reader->diagnostics)
                 : NULL;
    if (!plan->previous) {
        return false;
    }
    lg_arena *own = lg_arena_child(reader->arena);
    const lg_source *refreshed =
        lg_archive_unpack(own, reader->archive, "tfstate", LG_LIMIT_DATA_BYTES);
    if (refreshed && has_resources(refreshed, resources, previous)) {
        plan->refreshed = plan->previous;
        lg_arena_reset(own);
        return true;
    }
    plan->refreshed = refreshed ? lg_state_parse(own, refreshed, reader->diagnostics) : NULL;
    return plan->refreshed;
}

static bool read_configuration(const plan_reader *reader) {
    lg_files *files = lg_files_in_memory(reader->arena);
    lg_strings names = lg_archive_names(reader->archive);
    LG_EACH (name, names) {
        if (g_str_has_prefix(*name, "tfconfig/") && !g_str_has_suffix(*name, "/")) {
            const lg_source *source =
                lg_archive_unpack(reader->arena, reader->archive, *name, LG_LIMIT_HCL_BYTES);
            if (!source) {
                return false;
            }
            lg_files_add(files, lg_arena_string(reader->arena, *name), source->text,
                         source->length);
        }
    }
    reader->plan->files = files;
    return true;
}

bool lg_saved_plan_read(lg_arena *arena, lg_plan_file *plan, lg_diagnostics *diagnostics) {
    lg_arena *while_open = lg_arena_new();
    plan_reader reader = {arena, lg_arena_child(while_open),
                          lg_archive_open(while_open, plan->source, diagnostics), plan,
                          diagnostics};
    plan->saved = true;
    bool read = reader.archive && read_changes(&reader) && read_states(&reader) &&
                read_configuration(&reader);
    lg_arena_free(while_open);
    return read;
}
