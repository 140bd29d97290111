#include "rule_files.h"

const lg_semantics *semantics_in(const char *text, const char *name, lg_diagnostics *diagnostics) {
    lg_catalog *catalog = lg_catalog_new(diagnostics->arena);
    const lg_source *source = lg_source_from_string(diagnostics->arena, "my.hcl", text);
    bool fine = lg_catalog_add_source(catalog, source, diagnostics) &&
                lg_catalog_check(catalog, diagnostics);
    return fine ? lg_catalog_semantics(catalog, name, diagnostics) : NULL;
}
