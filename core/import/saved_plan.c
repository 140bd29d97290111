/* A saved plan is a zip file of the changes, two states and the configuration. */
#include "plan_readers.h"
#include "state/state_reader.h"

#include <lifegraph/limits.h>

#include <glib.h>
#include <string.h>
#include <zip.h>

enum { BEST_DEFLATE_RATIO = 1032 };

typedef struct archive {
    zip_t *zip;
    const lg_source *source;
    lg_diagnostics *diagnostics;
} archive;

static void report_damage(const archive *plan, const char *cause) {
    lg_error(plan->diagnostics, (lg_range){.source = plan->source},
             "this saved plan is truncated or damaged (%s)", cause);
    lg_hint(plan->diagnostics, "copy it again as a binary file, or make it again with "
                               "`terraform plan -out=tfplan`");
}

static zip_t *open_zip(const archive *plan) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *bytes =
        zip_source_buffer_create(plan->source->text, plan->source->length, 0, &error);
    zip_t *zip = bytes ? zip_open_from_source(bytes, ZIP_RDONLY, &error) : NULL;
    if (!zip) {
        zip_source_free(bytes);
        bool no_directory = zip_error_code_zip(&error) == ZIP_ER_NOZIP;
        if (zip_error_code_zip(&error) == ZIP_ER_MEMORY) {
            lg_error(plan->diagnostics, (lg_range){.source = plan->source},
                     "out of memory: the list of its files does not fit");
        } else {
            report_damage(plan, no_directory ? "its end is missing" : zip_error_strerror(&error));
        }
    }
    zip_error_fini(&error);
    return zip;
}

/* By the sizes that it states, before anything is unpacked. Unpacking holds it to them. */
static bool within_limits(const archive *plan) {
    lg_range file = {.source = plan->source};
    zip_int64_t count = zip_get_num_entries(plan->zip, 0);
    if (count > LG_LIMIT_PACKED_FILES) {
        lg_error(plan->diagnostics, file, "it holds more files than the limit of %d",
                 LG_LIMIT_PACKED_FILES);
        return false;
    }
    size_t unpacked = 0;
    for (zip_int64_t i = 0; i < count; i++) {
        zip_stat_t member = {0};
        zip_stat_index(plan->zip, (zip_uint64_t)i, 0, &member);
        if (member.size > LG_LIMIT_DATA_BYTES) {
            lg_error(plan->diagnostics, file, "a file in it is larger than the limit of %zu MiB",
                     LG_LIMIT_DATA_BYTES / LG_MEBIBYTE);
            return false;
        }
        unpacked += member.size;
    }
    if (unpacked > LG_LIMIT_UNPACKED_BYTES) {
        lg_error(plan->diagnostics, file, "it unpacks to more than the limit of %zu MiB",
                 LG_LIMIT_UNPACKED_BYTES / LG_MEBIBYTE);
    }
    return unpacked <= LG_LIMIT_UNPACKED_BYTES;
}

static lg_source *unpack(lg_arena *arena, archive *plan, const char *name) {
    zip_stat_t member;
    if (zip_stat(plan->zip, name, 0, &member) != 0) {
        lg_error(plan->diagnostics, (lg_range){.source = plan->source},
                 "this zip file is not a saved plan: it has no `%s` in it", name);
        lg_hint(plan->diagnostics, "give the file that `terraform plan -out=tfplan` writes");
        return NULL;
    }
    if (member.comp_method == ZIP_CM_DEFLATE &&
        member.size / BEST_DEFLATE_RATIO > member.comp_size) {
        report_damage(plan, "a file in it states an impossible size");
        return NULL;
    }
    char *text = lg_arena_alloc(arena, member.size + 1);
    zip_file_t *file = zip_fopen_index(plan->zip, member.index, 0);
    char beyond; /* reading past the end is what verifies the checksum */
    bool whole = file && zip_fread(file, text, member.size) == (zip_int64_t)member.size &&
                 zip_fread(file, &beyond, 1) == 0;
    if (file) {
        zip_fclose(file);
    }
    if (!whole) {
        report_damage(plan, "a file in it cannot be unpacked");
        return NULL;
    }
    lg_source *source = LG_NEW(arena, lg_source);
    *source = (lg_source){.path = lg_arena_printf(arena, "%s (%s)", plan->source->path, name),
                          .text = text,
                          .length = member.size,
                          .secret = true};
    return source;
}

/* Terraform before 1.8 has no field of its own, but each engine signs the lock file. */
static bool read_lock_file(lg_arena *scratch, archive *plan, lg_engine *engine) {
    static const char name[] = ".terraform.lock.hcl";
    if (zip_name_locate(plan->zip, name, 0) < 0) {
        return true;
    }
    const lg_source *lock = unpack(scratch, plan, name);
    if (lock && g_strstr_len(lock->text, (gssize)strcspn(lock->text, "\n"), "\"tofu init\"")) {
        *engine = LG_OPENTOFU;
    }
    return lock;
}

static bool read_changes(lg_arena *arena, archive *plan, lg_plan_file *file) {
    lg_arena *scratch = lg_arena_new();
    const lg_source *changes = unpack(scratch, plan, "tfplan");
    bool read =
        changes && read_lock_file(scratch, plan, &file->engine) &&
        lg_plan_protobuf_read(arena, (lg_bytes){(const uint8_t *)changes->text, changes->length},
                              file, plan->diagnostics);
    lg_arena_free(scratch);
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
static bool read_states(lg_arena *arena, archive *plan, lg_plan_file *file) {
    const lg_source *previous = unpack(arena, plan, "tfstate-prev");
    lg_raw_json resources;
    file->previous =
        previous ? lg_state_parse_spanned(arena, previous, &resources, plan->diagnostics) : NULL;
    if (!file->previous) {
        return false;
    }
    lg_arena *own = lg_arena_child(arena);
    const lg_source *refreshed = unpack(own, plan, "tfstate");
    if (refreshed && has_resources(refreshed, resources, previous)) {
        file->refreshed = file->previous;
        lg_arena_reset(own);
        return true;
    }
    file->refreshed = refreshed ? lg_state_parse(own, refreshed, plan->diagnostics) : NULL;
    return file->refreshed;
}

static bool read_configuration(lg_arena *arena, archive *plan, lg_plan_file *file) {
    lg_files *files = lg_files_in_memory(arena);
    zip_int64_t count = zip_get_num_entries(plan->zip, 0);
    for (zip_int64_t i = 0; i < count; i++) {
        const char *name = zip_get_name(plan->zip, (zip_uint64_t)i, 0);
        if (name && g_str_has_prefix(name, "tfconfig/") && !g_str_has_suffix(name, "/")) {
            const lg_source *source = unpack(arena, plan, name);
            if (!source) {
                return false;
            }
            lg_files_add(files, lg_arena_string(arena, name), source->text, source->length);
        }
    }
    file->files = files;
    return true;
}

bool lg_saved_plan_read(lg_arena *arena, lg_plan_file *plan, lg_diagnostics *diagnostics) {
    archive opened = {.source = plan->source, .diagnostics = diagnostics};
    opened.zip = open_zip(&opened);
    if (!opened.zip) {
        return false;
    }
    plan->saved = true;
    bool read = within_limits(&opened) && read_changes(arena, &opened, plan) &&
                read_states(arena, &opened, plan) && read_configuration(arena, &opened, plan);
    zip_discard(opened.zip);
    return read;
}
