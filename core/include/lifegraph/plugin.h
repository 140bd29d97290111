/* Rules in C, in a shared library. docs/plugins.md shows how to write and build one. */
#ifndef LIFEGRAPH_PLUGIN_H
#define LIFEGRAPH_PLUGIN_H

#include <lifegraph/catalog.h>

typedef struct lg_plugin {
    uint32_t abi;                /* LG_RULE_ABI; this stays the first member in every version */
    const lg_rule *const *rules; /* ends with NULL */
    const char *rule_file;       /* the text of one, for the plug-in's semantics; may be NULL */
} lg_plugin;

/* A plug-in defines this. */
extern const lg_plugin lifegraph_plugin;

/* Runs the library at this path, which is never searched for, and adds what it defines. It stays
 * loaded until the catalog's arena is freed. False, with an error, if it is no plug-in of this
 * version. The program must export the library's symbols. */
bool lg_catalog_add_plugin(lg_catalog *catalog, const char *path, lg_diagnostics *diagnostics);

#endif
