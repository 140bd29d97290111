/* How each look and mark is drawn, in every format. Shape, weight and dashes carry the meaning, so
 * that it survives in grey. */
#ifndef VIZ_STYLE_H
#define VIZ_STYLE_H

#include <lifegraph/picture.h>

#define LG_INK "#1f2933"
#define LG_FAINT_INK "#52606d"
#define LG_CLUSTER_FILL "#f7f8fa"
#define LG_CLUSTER_LINE "#c3cad3"
#define LG_CBD_LEGEND "CBD: create_before_destroy"

typedef struct lg_look_style {
    const char *name;
    const char *legend;
    const char *symbol; /* as in Terraform's plans */
    const char *fill, *line;
    const char *shape, *style; /* Graphviz's */
    const char *open, *close;  /* Mermaid's brackets */
} lg_look_style;

/* What is NULL or 0 is left as it was. */
typedef struct lg_stroke {
    const char *colour;
    double width;
    const char *dashes;      /* "dashed" or "dotted" */
    const char *head, *tail; /* Graphviz's arrow shapes */
} lg_stroke;

typedef struct lg_mark_style {
    const char *name;
    const char *legend;
    lg_stroke stroke;
} lg_mark_style;

extern const lg_look_style lg_look_styles[LG_LOOK_COUNT];
extern const lg_mark_style lg_mark_styles[LG_MARK_COUNT];

/* Edges with these marks are drawn, but order nothing. */
#define LG_ABSENT_MARKS (LG_MARKED(LG_MARK_DROPPED) | LG_MARKED(LG_MARK_REMOVED))

lg_stroke lg_edge_stroke(lg_marks marks);
lg_stroke lg_node_stroke(lg_look look, lg_marks marks);

/* What a picture's legend has to explain. */
typedef struct lg_legend {
    bool looks[LG_LOOK_COUNT];
    lg_marks edge_marks;
    lg_marks node_marks; /* that no edge has */
    bool has_edges, has_cbd;
} lg_legend;

lg_legend lg_picture_legend(const lg_picture *picture);

#endif
