#include "semantics.h"

const cli_option cli_semantics_options[] = {
    {"semantics", "NAME", "the rules to order by"},
    {0},
};

const lg_semantics *cli_semantics(cli_call *call, const char *name) {
    name = name ? name : cli_value(call, "semantics");
    return lg_catalog_semantics(lg_catalog_new(call->arena), name ? name : "terraform",
                                call->diagnostics);
}
