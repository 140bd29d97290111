#include "support/expressions.h"
#include "support/testing.h"

#include <string.h>

static const lg_value *decoded(lg_arena *arena, const char *json) {
    return lg_value_from_json(arena, json, strlen(json), NULL);
}

static void large_integers_stay_exact(void **state) {
    const lg_value *large = decoded(*state, "340282366920938463463374607431768211457");
    assert_string_equal(value_text(*state, large), "340282366920938463463374607431768211457");
    assert_int_equal(
        lg_value_equal(large, decoded(*state, "340282366920938463463374607431768211456")),
        LG_UNEQUAL);
    assert_int_equal(lg_value_equal(decoded(*state, "1.0e2"), decoded(*state, "100")), LG_EQUAL);
}

static void typed_values_round_trip(void **state) {
    const char *json =
        "{\"type\":[\"object\",{\"a\":[\"set\",\"string\"],\"b\":[\"tuple\",[\"bool\"]]}],"
        "\"value\":{\"a\":[\"x\",\"y\"],\"b\":[null]}}";
    const lg_value *value = lg_value_unwrap(*state, decoded(*state, json));
    assert_string_equal(value_text(*state, value),
                        "{\"a\" = toset([\"x\", \"y\"]), \"b\" = [null]}");
    lg_text text = {.arena = *state};
    lg_value_write_json(lg_value_wrap(*state, value), &text);
    assert_string_equal(lg_text_string(&text), json);
    const lg_value *lookalike = decoded(*state, "{\"type\":\"A\",\"value\":1}");
    assert_ptr_equal(lg_value_unwrap(*state, lookalike), lookalike);
}

static void refuses_deep_nesting(void **state) {
    char deep[1000];
    memset(deep, '[', sizeof deep);
    const char *problem = "";
    assert_null(lg_value_from_json(*state, deep, sizeof deep, &problem));
    assert_contains(problem, "limit of 200 levels");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(large_integers_stay_exact),
        ARENA_TEST(typed_values_round_trip),
        ARENA_TEST(refuses_deep_nesting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
