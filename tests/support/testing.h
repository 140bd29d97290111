/* cmocka, with an arena for each test. */
#ifndef TESTING_H
#define TESTING_H

#include <lifegraph/diagnostics.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A test in the list as ARENA_TEST(name) finds a fresh arena in *state. */
#define ARENA_TEST(name) cmocka_unit_test_setup_teardown(name, make_test_arena, free_test_arena)
int make_test_arena(void **state);
int free_test_arena(void **state);

/* The diagnostics as a user would see them. */
const char *diagnostics_text(const lg_diagnostics *diagnostics);

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

#endif
