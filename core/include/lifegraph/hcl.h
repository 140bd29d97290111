/* The HCL reader: the native and the JSON syntax, into one kind of tree.
 *
 * All results belong to the arena, and their ranges point to the source. Reading is linear in the
 * input and stops at the first syntax error. Operator chains and traversals are flat lists and the
 * rest nests at most LG_LIMIT_NESTING deep, so it is safe to recurse over a tree. */
#ifndef LIFEGRAPH_HCL_H
#define LIFEGRAPH_HCL_H

#include <lifegraph/diagnostics.h>

/* ---- Expressions ---- */

typedef struct lg_hcl_expression lg_hcl_expression;
typedef LG_ARRAY(const lg_hcl_expression *) lg_hcl_expressions;

/* Each kind names the member of lg_hcl_expression that it uses. */
typedef enum lg_hcl_kind {
    LG_HCL_NULL,
    LG_HCL_BOOL,          /* boolean */
    LG_HCL_NUMBER,        /* number */
    LG_HCL_STRING,        /* string: a template with only text, or a bare object key */
    LG_HCL_TEMPLATE,      /* items: each is made a string, and they are joined */
    LG_HCL_INTERPOLATION, /* inner: "${inner}" alone, which keeps its value and type */
    LG_HCL_TEMPLATE_FOR,  /* loop: %{for}, the strings of `value` joined */
    LG_HCL_TUPLE,         /* items */
    LG_HCL_OBJECT,        /* entries */
    LG_HCL_TRAVERSAL,     /* traversal: a variable or another term, and any steps after it */
    LG_HCL_CALL,          /* call */
    LG_HCL_FOR,           /* loop */
    LG_HCL_PARENTHESES,   /* inner */
    LG_HCL_NEGATE,        /* inner */
    LG_HCL_NOT,           /* inner */
    LG_HCL_BINARY,        /* binary */
    LG_HCL_CONDITIONAL,   /* conditional; also %{if}, whose branches are strings or templates */
    LG_HCL_INVALID,       /* problem: a JSON string that is no template; an error if evaluated */
} lg_hcl_kind;

typedef enum lg_hcl_operator {
    LG_HCL_OR,
    LG_HCL_AND,
    LG_HCL_EQUAL,
    LG_HCL_NOT_EQUAL,
    LG_HCL_LESS,
    LG_HCL_LESS_OR_EQUAL,
    LG_HCL_GREATER,
    LG_HCL_GREATER_OR_EQUAL,
    LG_HCL_ADD,
    LG_HCL_SUBTRACT,
    LG_HCL_MULTIPLY,
    LG_HCL_DIVIDE,
    LG_HCL_MODULO,
} lg_hcl_operator;

typedef struct lg_hcl_operation {
    lg_hcl_operator op;
    const lg_hcl_expression *operand;
} lg_hcl_operation;

typedef enum lg_hcl_step_kind {
    LG_HCL_STEP_ATTRIBUTE,   /* .name */
    LG_HCL_STEP_LITERAL_KEY, /* [0], .0 or ["k"]: `key` is a string, number, bool or null */
    LG_HCL_STEP_INDEX,       /* [key], for any other expression */
    LG_HCL_STEP_SPLAT,       /* [*] or .* */
} lg_hcl_step_kind;

typedef struct lg_hcl_step {
    lg_hcl_step_kind kind;
    /* A splat applies this many following steps to each element, and the rest to the result. */
    uint32_t span;
    const char *name;
    const lg_hcl_expression *key;
    lg_range range;
} lg_hcl_step;
typedef LG_ARRAY(lg_hcl_step) lg_hcl_steps;

typedef struct lg_hcl_entry {
    /* A bare name is a string. An unparenthesised `a.b` stays a traversal, for `providers`. */
    const lg_hcl_expression *key;
    const lg_hcl_expression *value;
} lg_hcl_entry;
typedef LG_ARRAY(lg_hcl_entry) lg_hcl_entries;

typedef struct lg_hcl_loop {
    const char *key_name; /* NULL if there is one variable */
    const char *value_name;
    const lg_hcl_expression *collection;
    const lg_hcl_expression *key; /* NULL unless the result is an object */
    const lg_hcl_expression *value;
    const lg_hcl_expression *condition; /* may be NULL */
    bool groups;                        /* `...` after the value */
} lg_hcl_loop;

struct lg_hcl_expression {
    lg_hcl_kind kind;
    lg_range range;
    const char *json_string; /* if this is a JSON string: its text, not read as a template */
    union {
        bool boolean;
        const char *number; /* as written; only JSON's has a sign */
        struct {
            const char *text; /* UTF-8 in NFC */
            uint32_t length;  /* more than strlen only if it holds \u0000 */
            bool bare;        /* an object key with no quotes */
        } string;
        lg_hcl_expressions items;
        lg_hcl_entries entries; /* in order, with any repeated keys */
        const lg_hcl_expression *inner;
        const lg_hcl_loop *loop;
        struct {
            const char *root;                /* a variable's name, or NULL */
            const lg_hcl_expression *source; /* if `root` is NULL: what the steps apply to */
            lg_hcl_steps steps;
        } traversal;
        struct {
            const char *name; /* "length" or "provider::aws::arn_parse" */
            lg_hcl_expressions arguments;
            bool expands; /* `...` after the last argument */
        } call;
        struct {
            const lg_hcl_expression *first;
            LG_ARRAY(lg_hcl_operation) rest; /* all of one precedence, applied from the left */
        } binary;
        struct {
            const lg_hcl_expression *condition, *if_true, *if_false;
        } conditional;
        const char *problem;
    };
};

/* ---- Bodies ---- */

typedef struct lg_hcl_body lg_hcl_body;

typedef struct lg_hcl_attribute {
    const char *name;
    const lg_hcl_expression *value;
    lg_range range; /* of the name */
} lg_hcl_attribute;

typedef struct lg_hcl_block {
    const char *type;
    lg_strings labels;
    const lg_hcl_body *body;
    lg_range range; /* of the type and labels; in JSON, of the last of them */
} lg_hcl_block;

/* In the order of the file. JSON cannot tell blocks from attributes, so a JSON body lists every
 * property but "//" as an attribute, repeats included, until lg_hcl_split sorts them out. */
struct lg_hcl_body {
    LG_ARRAY(lg_hcl_attribute) attributes;
    LG_ARRAY(lg_hcl_block) blocks;
    lg_range range;
    bool json;
};

/* ---- Parsing: each returns NULL, with an error, on bad input ---- */

/* JSON if the source's path ends in ".json", otherwise native. */
const lg_hcl_body *lg_hcl_parse(lg_arena *arena, const lg_source *source,
                                lg_diagnostics *diagnostics);
const lg_hcl_body *lg_hcl_parse_native(lg_arena *arena, const lg_source *source,
                                       lg_diagnostics *diagnostics);
const lg_hcl_body *lg_hcl_parse_json(lg_arena *arena, const lg_source *source,
                                     lg_diagnostics *diagnostics);
/* The whole source as one native expression, as for `-var`. */
const lg_hcl_expression *lg_hcl_parse_expression(lg_arena *arena, const lg_source *source,
                                                 lg_diagnostics *diagnostics);
/* The whole source as a template with no quotes, as for templatefile(). */
const lg_hcl_expression *lg_hcl_parse_template(lg_arena *arena, const lg_source *source,
                                               lg_diagnostics *diagnostics);

/* ---- Reading a body of either syntax ---- */

/* A table of these ends with a NULL type. */
typedef struct lg_hcl_block_schema {
    const char *type;
    uint32_t label_count;
} lg_hcl_block_schema;

/* The body, with the blocks of the schema (which may be NULL) under `blocks`. One with the wrong
 * labels or shape is reported and left out, and so is a native attribute named like one. Other
 * native blocks stay blocks; other JSON properties stay attributes, and may repeat. */
LG_NEVER_NULL const lg_hcl_body *lg_hcl_split(lg_arena *arena, const lg_hcl_body *body,
                                              const lg_hcl_block_schema *schema,
                                              lg_diagnostics *diagnostics);
/* The first of that name, or NULL. O(attributes). */
const lg_hcl_attribute *lg_hcl_find(const lg_hcl_body *body, const char *name);
/* Its value, or NULL. */
const lg_hcl_expression *lg_hcl_find_value(const lg_hcl_body *body, const char *name);

/* ---- Reading an expression of either syntax without evaluating it ---- */

/* A root variable and the attributes and literal keys that follow it. */
typedef struct lg_hcl_reference {
    const char *root;
    lg_hcl_steps steps; /* only LG_HCL_STEP_ATTRIBUTE and LG_HCL_STEP_LITERAL_KEY */
    lg_range range;
    /* The whole traversal, which may have more steps; NULL for a bare key or a keyword. */
    const lg_hcl_expression *expression;
} lg_hcl_reference;

/* These return false or NULL, with no error, if the expression has another form. */

/* `a.b[0]`, or the JSON string "a.b[0]". */
bool lg_hcl_as_reference(lg_arena *arena, const lg_hcl_expression *expression,
                         lg_hcl_reference *reference);
/* `all`, or the JSON string "all". */
const char *lg_hcl_as_keyword(const lg_hcl_expression *expression);
/* A JSON string is taken as it stands, even if it holds "${". */
const char *lg_hcl_as_string(const lg_hcl_expression *expression);
/* Also the strings "true" and "false", as Terraform converts them. */
bool lg_hcl_as_bool(const lg_hcl_expression *expression, bool *value);
/* With any minus sign. */
bool lg_hcl_as_number(const lg_hcl_expression *expression, double *value);
bool lg_hcl_as_list(const lg_hcl_expression *expression, lg_hcl_expressions *items);
bool lg_hcl_as_map(const lg_hcl_expression *expression, lg_hcl_entries *entries);

/* Where JSON puts native syntax in a string, as for a type or `replace_triggered_by`: that string,
 * parsed; NULL, with an error, if it is no expression. Any other expression is returned as is. */
const lg_hcl_expression *lg_hcl_unquote(lg_arena *arena, const lg_hcl_expression *expression,
                                        lg_diagnostics *diagnostics);
/* Where JSON strings are not templates, as in a variable's default or a .tfvars.json file: the
 * expression with each as plain text. A native expression keeps its meaning. */
LG_NEVER_NULL const lg_hcl_expression *
lg_hcl_without_templates(lg_arena *arena, const lg_hcl_expression *expression);

/* ---- Walking ---- */

/* Calls `visit` for each use of a variable that no `for` inside the expression binds, in the order
 * of the source. The reference itself lasts for the call; what it points to, as long as the tree.
 */
void lg_hcl_each_reference(const lg_hcl_expression *expression,
                           void (*visit)(const lg_hcl_reference *reference, void *context),
                           void *context);
/* Calls `visit` for each expression directly inside this one. */
void lg_hcl_each_child(const lg_hcl_expression *expression,
                       void (*visit)(const lg_hcl_expression *child, void *context), void *context);

/* The expression as it is written in its source. */
LG_NEVER_NULL const char *lg_hcl_source_text(lg_arena *arena, const lg_hcl_expression *expression);

/* ---- Strict formats: scenarios, rules and facts ---- */

enum {
    LG_HCL_REQUIRED = 1, /* must be there */
    LG_HCL_BLOCK = 2,    /* is a block, not an argument */
    LG_HCL_REPEATED = 4, /* a block that may come more than once */
};

/* A table of these ends with a NULL name. */
typedef struct lg_hcl_field {
    const char *name;
    unsigned flags;
    uint32_t label_count;
} lg_hcl_field;

/* Like lg_hcl_split, but reports all that is unknown (with "did you mean"), repeated or missing.
 * The result has only what the fields allow. */
LG_NEVER_NULL const lg_hcl_body *lg_hcl_check(lg_arena *arena, const lg_hcl_body *body,
                                              const lg_hcl_field *fields,
                                              lg_diagnostics *diagnostics);

/* The literal value of an argument. `fallback` (or an empty list) if it is absent, or, with an
 * error, if it has another type. */
const char *lg_hcl_get_string(const lg_hcl_body *body, const char *name, const char *fallback,
                              lg_diagnostics *diagnostics);
bool lg_hcl_get_bool(const lg_hcl_body *body, const char *name, bool fallback,
                     lg_diagnostics *diagnostics);
double lg_hcl_get_number(const lg_hcl_body *body, const char *name, double fallback,
                         lg_diagnostics *diagnostics);
lg_strings lg_hcl_get_strings(lg_arena *arena, const lg_hcl_body *body, const char *name,
                              lg_diagnostics *diagnostics);

#endif
