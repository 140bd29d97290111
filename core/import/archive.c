/* libzip finds the files, and libdeflate unpacks them, which it does several times faster. */
#include "archive.h"

#include <lifegraph/limits.h>

#include <glib.h>
#include <libdeflate.h>
#include <zip.h>

enum { DEFLATE_BEST_RATIO = 1032 };

struct lg_archive {
    zip_t *zip;
    struct libdeflate_decompressor *inflater;
    const lg_source *source;
    lg_diagnostics *diagnostics;
    lg_strings names;
};

static void report_damage(const lg_archive *archive, const char *cause) {
    lg_error(archive->diagnostics, (lg_range){.source = archive->source},
             "this saved plan is truncated or damaged (%s)", cause);
    lg_hint(archive->diagnostics, "copy it again as a binary file, or make it again with "
                                  "`terraform plan -out=tfplan`");
}

static zip_t *open_zip(const lg_archive *archive) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *bytes =
        zip_source_buffer_create(archive->source->text, archive->source->length, 0, &error);
    zip_t *zip = bytes ? zip_open_from_source(bytes, ZIP_RDONLY, &error) : NULL;
    if (!zip) {
        zip_source_free(bytes);
        bool no_directory = zip_error_code_zip(&error) == ZIP_ER_NOZIP;
        if (zip_error_code_zip(&error) == ZIP_ER_MEMORY) {
            lg_error(archive->diagnostics, (lg_range){.source = archive->source},
                     "out of memory: the list of its files does not fit");
        } else {
            report_damage(archive,
                          no_directory ? "its end is missing" : zip_error_strerror(&error));
        }
    }
    zip_error_fini(&error);
    return zip;
}

static void close_archive(void *resource) {
    lg_archive *archive = resource;
    libdeflate_free_decompressor(archive->inflater);
    zip_discard(archive->zip);
}

static bool fits(const lg_archive *archive, const zip_stat_t *member, size_t limit) {
    if (member->size > limit) {
        lg_error(archive->diagnostics, (lg_range){.source = archive->source},
                 "a file in it is larger than the limit of %zu MiB: %s", limit / LG_MEBIBYTE,
                 member->name);
    }
    return member->size <= limit;
}

/* The sizes are added up before anything is unpacked, so that a refusal is quick. */
static bool list_within_limits(lg_arena *arena, lg_archive *archive) {
    lg_range file = {.source = archive->source};
    if (zip_get_num_entries(archive->zip, 0) > LG_LIMIT_PACKED_FILES) {
        lg_error(archive->diagnostics, file, "it holds more files than the limit of %d",
                 LG_LIMIT_PACKED_FILES);
        return false;
    }
    size_t total = 0;
    zip_stat_t member;
    for (zip_uint64_t i = 0; zip_stat_index(archive->zip, i, 0, &member) == 0; i++) {
        if (!fits(archive, &member, LG_LIMIT_DATA_BYTES)) {
            return false;
        }
        total += member.size;
        if (total > LG_LIMIT_UNPACKED_BYTES) {
            lg_error(archive->diagnostics, file, "it unpacks to more than the limit of %zu MiB",
                     LG_LIMIT_UNPACKED_BYTES / LG_MEBIBYTE);
            return false;
        }
        LG_PUSH(arena, &archive->names, member.name);
    }
    return true;
}

lg_archive *lg_archive_open(lg_arena *arena, const lg_source *source, lg_diagnostics *diagnostics) {
    lg_archive *archive = LG_NEW(arena, lg_archive);
    *archive = (lg_archive){.source = source, .diagnostics = diagnostics};
    archive->zip = open_zip(archive);
    if (!archive->zip) {
        return NULL;
    }
    archive->inflater = libdeflate_alloc_decompressor();
    lg_arena_adopt(arena, archive, close_archive);
    return list_within_limits(arena, archive) ? archive : NULL;
}

lg_strings lg_archive_names(const lg_archive *archive) {
    return archive->names;
}

bool lg_archive_has(const lg_archive *archive, const char *name) {
    return zip_name_locate(archive->zip, name, 0) >= 0;
}

static bool read_exactly(const lg_archive *archive, const zip_stat_t *member, zip_flags_t flags,
                         char *bytes, size_t size) {
    zip_file_t *file = zip_fopen_index(archive->zip, member->index, flags);
    bool whole = file && zip_fread(file, bytes, size) == (zip_int64_t)size;
    if (file) {
        zip_fclose(file);
    }
    return whole;
}

/* NULL if the file is not what the directory says. */
static char *unpack_member(lg_arena *arena, const lg_archive *archive, const zip_stat_t *member) {
    char *text = lg_arena_alloc(arena, member->size + 1);
    bool whole = false;
    if (member->comp_method == ZIP_CM_DEFLATE) {
        char *packed = g_malloc(member->comp_size + 1);
        whole = read_exactly(archive, member, ZIP_FL_COMPRESSED, packed, member->comp_size) &&
                libdeflate_deflate_decompress(archive->inflater, packed, member->comp_size, text,
                                              member->size, NULL) == LIBDEFLATE_SUCCESS;
        g_free(packed);
    } else {
        whole = read_exactly(archive, member, 0, text, member->size);
    }
    return whole && libdeflate_crc32(0, text, member->size) == member->crc ? text : NULL;
}

lg_source *lg_archive_unpack(lg_arena *arena, const lg_archive *archive, const char *name,
                             size_t limit) {
    zip_stat_t member;
    if (zip_stat(archive->zip, name, 0, &member) != 0) {
        lg_error(archive->diagnostics, (lg_range){.source = archive->source},
                 "this zip file is not a saved plan: it has no `%s` in it", name);
        lg_hint(archive->diagnostics, "give the file that `terraform plan -out=tfplan` writes");
        return NULL;
    }
    if (!fits(archive, &member, limit)) {
        return NULL;
    }
    if (member.comp_size > archive->source->length ||
        member.size / DEFLATE_BEST_RATIO > member.comp_size) {
        report_damage(archive, "a file in it states an impossible size");
        return NULL;
    }
    const char *text = unpack_member(arena, archive, &member);
    if (!text) {
        report_damage(archive, "a file in it cannot be unpacked");
        return NULL;
    }
    lg_source *source = LG_NEW(arena, lg_source);
    *source = (lg_source){.path = lg_arena_printf(arena, "%s (%s)", archive->source->path, name),
                          .text = text,
                          .length = member.size,
                          .secret = true};
    return source;
}
