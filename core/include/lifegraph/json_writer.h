/* Writes JSON into a text. `key` names the member inside an object, and is NULL elsewhere. */
#ifndef LIFEGRAPH_JSON_WRITER_H
#define LIFEGRAPH_JSON_WRITER_H

#include <lifegraph/diagnostics.h>

/* Of every JSON answer. Keys are only ever added under one version. */
#define LG_JSON_FORMAT_VERSION 1

typedef struct lg_json_writer lg_json_writer;

/* Owned by the text's arena. At most 127 levels deep. */
LG_NEVER_NULL lg_json_writer *lg_json_writer_new(lg_text *text);
/* A writer with the outer object open and `format_version` in it. */
LG_NEVER_NULL lg_json_writer *lg_json_begin_answer(lg_text *text);
/* Adds `diagnostics` (unless NULL), and closes the outer object and the line. */
void lg_json_end_answer(lg_json_writer *json, const lg_diagnostics *diagnostics);

void lg_json_begin_object(lg_json_writer *json, const char *key);
void lg_json_end_object(lg_json_writer *json);
void lg_json_begin_array(lg_json_writer *json, const char *key);
void lg_json_end_array(lg_json_writer *json);

/* A NULL string is written as null. */
void lg_json_string(lg_json_writer *json, const char *key, const char *value);
void lg_json_strings(lg_json_writer *json, const char *key, lg_strings values);
void lg_json_integer(lg_json_writer *json, const char *key, int64_t value);
/* Infinities and NaN are written as null. */
void lg_json_number(lg_json_writer *json, const char *key, double value);
void lg_json_bool(lg_json_writer *json, const char *key, bool value);
/* {"file": ..., "line": ...}, or null. */
void lg_json_range(lg_json_writer *json, const char *key, lg_range range);

/* Writes again the members between two positions, which is much faster. Both there and here, the
 * object must already have a member. */
uint32_t lg_json_position(const lg_json_writer *json);
void lg_json_repeat(lg_json_writer *json, uint32_t start, uint32_t end);

#endif
