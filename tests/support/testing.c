#include "testing.h"

#include <string.h>

int make_test_arena(void **state) {
    *state = lg_arena_new();
    return 0;
}

int free_test_arena(void **state) {
    lg_arena_free(*state);
    return 0;
}

const char *diagnostics_text(const lg_diagnostics *diagnostics) {
    lg_text text = {.arena = diagnostics->arena};
    lg_diagnostics_write(diagnostics, &text);
    return lg_text_string(&text);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" is not in:\n%s\n", part, text);
        _fail(file, line);
    }
}
