#include "support/expressions.h"
#include "support/testing.h"

#include <string.h>

static void agrees_with_terraform(void **state) {
    check_expression_table(*state, "tests/unit/eval/language.txt");
}

static void keeps_the_two_unknowns_apart(void **state) {
    check_expression_table(*state, "tests/unit/eval/unknowns.txt");
}

static const char *messages(lg_arena *arena, const char *expression) {
    lg_scope scope = sample_scope(arena);
    answer_in(&scope, expression);
    return diagnostics_text(scope.diagnostics);
}

static void try_does_not_hide_a_bad_reference(void **state) {
    assert_contains(messages(*state, "try(nothing.a, 1)"), "nothing is not declared");
    assert_contains(messages(*state, "true ? 1 : nothing.a"), "nothing is not declared");
}

static void notes_only_what_reaches_the_result(void **state) {
    assert_contains(messages(*state, "[yamldecode(\"a\")]"),
                    "note: yamldecode(): lifegraph does not");
    assert_string_equal(messages(*state, "true ? 1 : yamldecode(\"a\")"), "");
}

static void errors_hold_no_value(void **state) {
    const char *expressions[] = {"x + 1",
                                 "{}[x]",
                                 "lookup({}, x)",
                                 "cidrhost(x, 1)",
                                 "regex(\"z\", x)",
                                 "jsondecode(x)",
                                 "{for v in [x, x] : v => 1}",
                                 "tomap({(x) = [], a = 1})"};
    for (size_t index = 0; index < LG_COUNT(expressions); index++) {
        lg_scope scope = sample_scope(*state);
        scope.bindings = &(lg_binding){"x", lg_value_string(*state, "hunter2"), NULL};
        assert_string_equal(answer_in(&scope, expressions[index]), "error");
        assert_null(strstr(diagnostics_text(scope.diagnostics), "hunter2"));
    }
}

static void refuses_what_blows_up(void **state) {
    assert_contains(messages(*state, "try(setproduct(range(999), range(999), range(999)), 1)"),
                    "limit of 20000000 steps");
    assert_contains(messages(*state, "format(\"%999999999s\", 1)"), "limit of 64 MiB");
    assert_contains(messages(*state, "indent(999999999, \"a\")"), "limit of 64 MiB");
    assert_contains(messages(*state, "1e999 * 1e999"), "limit of 1000 digits");
    const char *doubled = "[1]";
    for (int round = 0; round < 40; round++) {
        doubled = lg_arena_printf(*state, "[for x in %s : [x, x]]", doubled);
    }
    assert_contains(messages(*state, doubled), "this value is past the limit");
}

typedef struct counted {
    const lg_value *list, *index;
    unsigned list_lookups;
} counted;

static const lg_value *resolve_counting(void *context, const lg_lookup *lookup, uint32_t *used) {
    counted *names = context;
    *used = 1;
    bool is_index = strcmp(lookup->root, "count") == 0;
    names->list_lookups += !is_index;
    return is_index ? names->index : names->list;
}

static void memo_shares_only_what_does_not_vary(void **state) {
    lg_scope scope = sample_scope(*state);
    counted names = {
        .list = lg_evaluate(&scope, parsed_expression(*state, "[for i in range(20) : {id = i}]"))};
    scope.context = &names;
    scope.resolve = resolve_counting;
    scope.memo = lg_memo_new(*state);
    const lg_hcl_expression *expression = parsed_expression(
        *state,
        "[for n in [1, 2] : [element(a.b[*].id, count.index), sum([n, n, n, n, n, n, n, n])]]");
    for (int index = 0; index < 3; index++) {
        names.index = lg_value_integer(*state, index);
        assert_string_equal(value_text(*state, lg_evaluate(&scope, expression)),
                            lg_arena_printf(*state, "[[%d, 8], [%d, 16]]", index, index));
    }
    assert_int_equal(names.list_lookups, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(agrees_with_terraform),
        ARENA_TEST(keeps_the_two_unknowns_apart),
        ARENA_TEST(try_does_not_hide_a_bad_reference),
        ARENA_TEST(notes_only_what_reaches_the_result),
        ARENA_TEST(errors_hold_no_value),
        ARENA_TEST(refuses_what_blows_up),
        ARENA_TEST(memo_shares_only_what_does_not_vary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
