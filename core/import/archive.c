/* minizip finds the files, and libdeflate unpacks them, which it does several times faster. */
#include "archive.h"

#include <lifegraph/limits.h>
#include <lifegraph/map.h>

#include <libdeflate.h>
#include <stdio.h>
#include <string.h>
#include <unzip.h>

enum { DEFLATE_BEST_RATIO = 1032, STORED = 0 };

typedef struct member {
    const char *name;
    unz64_file_pos place;
    size_t size, packed_size;
    unsigned long method, checksum;
} member;

struct lg_archive {
    unzFile zip;
    struct libdeflate_decompressor *inflater;
    const lg_source *source;
    lg_diagnostics *diagnostics;
    lg_strings names;
    lg_map *members;
};

static bool report_damage(const lg_archive *archive, const char *cause) {
    lg_error(archive->diagnostics, (lg_range){.source = archive->source},
             "this saved plan is truncated or damaged (%s)", cause);
    lg_hint(archive->diagnostics, "copy it again as a binary file, or make it again with "
                                  "`terraform plan -out=tfplan`");
    return false;
}

static void *open_in_memory(void *unused, const void *file, int mode) {
    (void)unused, (void)mode;
    const lg_source *source = file;
    return fmemopen((void *)source->text, source->length, "rb");
}

static void close_archive(void *resource) {
    lg_archive *archive = resource;
    libdeflate_free_decompressor(archive->inflater);
    unzClose(archive->zip);
}

static bool fits(const lg_archive *archive, const member *file, size_t limit) {
    if (file->size > limit) {
        lg_error(archive->diagnostics, (lg_range){.source = archive->source},
                 "a file in it is larger than the limit of %zu MiB: %s", limit / LG_MEBIBYTE,
                 file->name);
    }
    return file->size <= limit;
}

/* NULL if the directory is damaged there. */
static const member *describe_current(lg_arena *arena, unzFile zip) {
    unz_file_info64 facts;
    if (unzGetCurrentFileInfo64(zip, &facts, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK) {
        return NULL;
    }
    char *name = lg_arena_alloc(arena, facts.size_filename + 1);
    member *file = LG_NEW(arena, member);
    *file = (member){.name = name,
                     .size = facts.uncompressed_size,
                     .packed_size = facts.compressed_size,
                     .method = facts.compression_method,
                     .checksum = facts.crc};
    bool whole =
        unzGetCurrentFileInfo64(zip, NULL, name, facts.size_filename, NULL, 0, NULL, 0) == UNZ_OK &&
        unzGetFilePos64(zip, &file->place) == UNZ_OK;
    return whole ? file : NULL;
}

/* The sizes are added up before anything is unpacked, so that a refusal is quick. */
static bool list_within_limits(lg_arena *arena, lg_archive *archive) {
    lg_range whole = {.source = archive->source};
    unz_global_info64 directory = {0};
    unzGetGlobalInfo64(archive->zip, &directory);
    if (directory.number_entry > LG_LIMIT_PACKED_FILES) {
        lg_error(archive->diagnostics, whole, "it holds more files than the limit of %d",
                 LG_LIMIT_PACKED_FILES);
        return false;
    }
    size_t total = 0;
    for (uint64_t i = 0; i < directory.number_entry; i++) {
        int moved = i ? unzGoToNextFile(archive->zip) : unzGoToFirstFile(archive->zip);
        const member *file = moved == UNZ_OK ? describe_current(arena, archive->zip) : NULL;
        if (!file) {
            return report_damage(archive, "its list of files cannot be read");
        }
        if (!fits(archive, file, LG_LIMIT_DATA_BYTES)) {
            return false;
        }
        total += file->size;
        if (total > LG_LIMIT_UNPACKED_BYTES) {
            lg_error(archive->diagnostics, whole, "it unpacks to more than the limit of %zu MiB",
                     LG_LIMIT_UNPACKED_BYTES / LG_MEBIBYTE);
            return false;
        }
        if (!lg_archive_has(archive, file->name)) {
            lg_map_put(archive->members, file->name, file);
            LG_PUSH(arena, &archive->names, file->name);
        }
    }
    return true;
}

lg_archive *lg_archive_open(lg_arena *arena, const lg_source *source, lg_diagnostics *diagnostics) {
    zlib_filefunc64_def reading;
    fill_fopen64_filefunc(&reading);
    reading.zopen64_file = open_in_memory;
    lg_archive *archive = LG_NEW(arena, lg_archive);
    *archive = (lg_archive){.zip = unzOpen2_64(source, &reading),
                            .source = source,
                            .diagnostics = diagnostics,
                            .members = lg_map_new(arena)};
    if (!archive->zip) {
        report_damage(archive, "its end is missing");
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
    return lg_map_get(archive->members, name) != NULL;
}

/* NULL if they are not all there. */
static const char *packed_bytes(const lg_archive *archive, const member *file) {
    if (unzGoToFilePos64(archive->zip, &file->place) != UNZ_OK ||
        unzOpenCurrentFile2(archive->zip, NULL, NULL, /* raw: */ 1) != UNZ_OK) {
        return NULL;
    }
    uint64_t start = unzGetCurrentFileZStreamPos64(archive->zip);
    unzCloseCurrentFile(archive->zip);
    size_t length = archive->source->length;
    return start <= length && file->packed_size <= length - start ? archive->source->text + start
                                                                  : NULL;
}

/* NULL if the file is not what the directory says. */
static const char *unpack(lg_arena *arena, const lg_archive *archive, const member *file) {
    const char *packed = packed_bytes(archive, file);
    if (!packed) {
        return NULL;
    }
    char *text = lg_arena_alloc(arena, file->size + 1);
    if (file->method == STORED && file->size == file->packed_size) {
        memcpy(text, packed, file->size);
    } else if (libdeflate_deflate_decompress(archive->inflater, packed, file->packed_size, text,
                                             file->size, NULL) != LIBDEFLATE_SUCCESS) {
        return NULL;
    }
    return libdeflate_crc32(0, text, file->size) == file->checksum ? text : NULL;
}

lg_source *lg_archive_unpack(lg_arena *arena, const lg_archive *archive, const char *name,
                             size_t limit) {
    const member *file = lg_map_get(archive->members, name);
    if (!file) {
        lg_error(archive->diagnostics, (lg_range){.source = archive->source},
                 "this zip file is not a saved plan: it has no `%s` in it", name);
        lg_hint(archive->diagnostics, "give the file that `terraform plan -out=tfplan` writes");
        return NULL;
    }
    if (!fits(archive, file, limit)) {
        return NULL;
    }
    bool possible = file->size / DEFLATE_BEST_RATIO <= file->packed_size;
    const char *text = possible ? unpack(arena, archive, file) : NULL;
    if (!text) {
        report_damage(archive, possible ? "a file in it cannot be unpacked"
                                        : "a file in it states an impossible size");
        return NULL;
    }
    lg_source *source = LG_NEW(arena, lg_source);
    *source = (lg_source){.path = lg_arena_printf(arena, "%s (%s)", archive->source->path, name),
                          .text = text,
                          .length = file->size,
                          .secret = true};
    return source;
}
