/* Writes a tree as text, so that a test can put the input beside the expected shape. */
#ifndef SHAPE_H
#define SHAPE_H

#include <lifegraph/hcl.h>
#include <support/testing.h>

typedef struct example {
    const char *input;
    const char *expected;
} example;

static inline void write_shape(const lg_hcl_expression *expression, void *text);

static inline void write_child(const lg_hcl_expression *child, void *text) {
    lg_text_add(text, " ");
    write_shape(child, text);
}

/* A literal key is [k], a computed one [=k], and a splat *SPAN. */
static inline void write_steps(lg_hcl_steps steps, lg_text *text) {
    LG_EACH (step, steps) {
        if (step->kind == LG_HCL_STEP_ATTRIBUTE) {
            lg_text_printf(text, ".%s", step->name);
        } else if (step->kind == LG_HCL_STEP_SPLAT) {
            lg_text_printf(text, "*%u", step->span);
        } else {
            lg_text_add(text, step->kind == LG_HCL_STEP_INDEX ? "[=" : "[");
            write_shape(step->key, text);
            lg_text_add(text, "]");
        }
    }
}

static inline void write_compound(const lg_hcl_expression *expression, lg_text *text) {
    static const char *const HEADS[] = {
        [LG_HCL_TEMPLATE] = "join",  [LG_HCL_INTERPOLATION] = "$", [LG_HCL_TEMPLATE_FOR] = "%for",
        [LG_HCL_TUPLE] = "tuple",    [LG_HCL_OBJECT] = "object",   [LG_HCL_FOR] = "for",
        [LG_HCL_PARENTHESES] = "()", [LG_HCL_NEGATE] = "-",        [LG_HCL_NOT] = "!",
        [LG_HCL_BINARY] = "",        [LG_HCL_CONDITIONAL] = "if",  [LG_HCL_INVALID] = "invalid"};
    static const char *const OPERATORS[] = {"||", "&&", "==", "!=", "<", "<=", ">",
                                            ">=", "+",  "-",  "*",  "/", "%"};
    lg_hcl_kind kind = expression->kind;
    lg_text_printf(text, "(%s", kind == LG_HCL_CALL ? expression->call.name : HEADS[kind]);
    if (kind == LG_HCL_BINARY) {
        LG_EACH (operation, expression->binary.rest) {
            lg_text_add(text, OPERATORS[operation->op]);
        }
    }
    bool dots = kind == LG_HCL_CALL && expression->call.expands;
    if (kind == LG_HCL_FOR || kind == LG_HCL_TEMPLATE_FOR) {
        const lg_hcl_loop *loop = expression->loop;
        lg_text_printf(text, " %s,%s", loop->key_name ? loop->key_name : "", loop->value_name);
        dots = loop->groups;
    }
    lg_hcl_each_child(expression, write_child, text);
    lg_text_add(text, dots ? " ...)" : ")");
}

static inline void write_shape(const lg_hcl_expression *expression, void *text) {
    switch (expression->kind) {
    case LG_HCL_NULL:
    case LG_HCL_BOOL: lg_text_printf(text, "#%s", lg_hcl_as_keyword(expression)); break;
    case LG_HCL_NUMBER: lg_text_add(text, expression->number); break;
    case LG_HCL_STRING: lg_text_printf(text, "'%s'", expression->string.text); break;
    case LG_HCL_TRAVERSAL:
        if (expression->traversal.root) {
            lg_text_add(text, expression->traversal.root);
        } else {
            write_shape(expression->traversal.source, text);
        }
        write_steps(expression->traversal.steps, text);
        break;
    default: write_compound(expression, text);
    }
}

static inline const char *shape_of(lg_arena *arena, const lg_hcl_expression *expression) {
    lg_text text = {.arena = arena};
    write_shape(expression, &text);
    return lg_text_string(&text);
}

static inline const lg_hcl_body *parse_file(lg_arena *arena, const char *path, const char *text) {
    lg_diagnostics diagnostics = {.arena = arena};
    const lg_hcl_body *body =
        lg_hcl_parse(arena, lg_source_from_string(arena, path, text), &diagnostics);
    assert_string_equal(diagnostics_text(&diagnostics), "");
    return body;
}

static inline const lg_hcl_expression *parse_value(lg_arena *arena, const char *text) {
    const char *file = lg_arena_printf(arena, "a = %s\n", text);
    return lg_hcl_find_value(parse_file(arena, "main.tf", file), "a");
}

static inline const lg_hcl_expression *parse_json_value(lg_arena *arena, const char *text) {
    const char *file = lg_arena_printf(arena, "{\"a\": %s}", text);
    return lg_hcl_find_value(parse_file(arena, "main.tf.json", file), "a");
}

static inline const char *refusal_of(lg_arena *arena, const lg_source *source) {
    lg_diagnostics diagnostics = {.arena = arena};
    assert_null(lg_hcl_parse(arena, source, &diagnostics));
    assert_int_equal(lg_error_count(&diagnostics), 1);
    return diagnostics_text(&diagnostics);
}

static inline void check_refusals(lg_arena *arena, const char *path, const example *examples,
                                  size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_contains(refusal_of(arena, lg_source_from_string(arena, path, examples[i].input)),
                        examples[i].expected);
    }
}

#endif
