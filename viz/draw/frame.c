/* The title above a drawing and the legend below it. `dot` would give the legend ranks of its own
 * and stretch the drawing, so for SVG and PNG it is placed by hand after the layout. */
#include "draw.h"

/* In points. */
enum { LEAST_WIDTH = 380, ROW = 24, GAP = 12, SAMPLE = 34, SWATCH = 18, NOTE_LINE = 11 };
#define CHARACTER_WIDTH 4.7

typedef struct frame_cursor {
    Agraph_t *graph;
    bool placed;
    double left, width; /* of the rows */
    double x, y;        /* where the next entry starts */
    unsigned names;
} frame_cursor;

static void place(Agnode_t *node, double x, double y) {
    char position[64];
    g_snprintf(position, sizeof position, "%.1f,%.1f", x, y);
    draw_set(node, "pos", position);
}

static double text_width(const char *text) {
    return CHARACTER_WIDTH * (double)g_utf8_strlen(text, -1) + 10;
}

static void make_room(frame_cursor *frame, double width) {
    if (frame->x > frame->left && frame->x + width > frame->left + frame->width) {
        frame->x = frame->left;
        frame->y -= ROW;
    }
}

static Agnode_t *add_entry(frame_cursor *frame, const char *text, double width) {
    char name[32];
    g_snprintf(name, sizeof name, "legend%u", frame->names++);
    Agnode_t *node = agnode(frame->graph, name, true);
    draw_set(node, "label", text);
    draw_set(node, "tooltip", "legend");
    draw_set(node, "shape", "plaintext");
    draw_set(node, "margin", "0.03,0");
    draw_set_number(node, "width", width / DRAW_POINTS_PER_INCH);
    draw_set_number(node, "height", (double)SWATCH / DRAW_POINTS_PER_INCH);
    if (frame->placed) {
        draw_set(node, "fixedsize", "shape");
        place(node, frame->x + width / 2, frame->y);
    }
    frame->x += width;
    return node;
}

static void add_swatch(frame_cursor *frame, const char *text, lg_look look, lg_marks marks) {
    double width = text_width(text) + 8;
    make_room(frame, width);
    draw_style_node(add_entry(frame, text, width), look, marks);
    frame->x += GAP;
}

static void add_arrow(frame_cursor *frame, const char *text, lg_marks marks) {
    make_room(frame, SAMPLE + text_width(text));
    Agnode_t *start = add_entry(frame, "", 1);
    frame->x += SAMPLE;
    char *flush_left = g_strconcat("\u00a0", text, "\\l", NULL);
    Agnode_t *end = add_entry(frame, flush_left, text_width(text));
    Agedge_t *edge = agedge(frame->graph, start, end, NULL, true);
    draw_set(edge, "tooltip", "legend");
    draw_style_edge(edge, marks);
    g_free(flush_left);
    frame->x += GAP / 2.0;
}

static void add_legend(frame_cursor *frame, const lg_picture *picture) {
    lg_legend legend = lg_picture_legend(picture);
    for (int look = 0; look < LG_LOOK_COUNT; look++) {
        const lg_look_style *style = &lg_look_styles[look];
        if (legend.looks[look]) {
            char *text = g_strconcat(style->symbol, *style->symbol ? " " : "", style->legend, NULL);
            add_swatch(frame, text, (lg_look)look, 0);
            g_free(text);
        }
    }
    if (legend.has_edges) {
        add_arrow(frame, "comes before", 0);
    }
    for (int mark = 0; mark < LG_MARK_COUNT; mark++) {
        if (legend.edge_marks & LG_MARKED(mark)) {
            add_arrow(frame, lg_mark_styles[mark].legend, LG_MARKED(mark));
        } else if (legend.node_marks & LG_MARKED(mark)) {
            add_swatch(frame, lg_mark_styles[mark].legend, LG_LOOK_VALUE, LG_MARKED(mark));
        }
    }
    if (legend.has_cbd) {
        make_room(frame, text_width(LG_CBD_LEGEND) + GAP);
        add_entry(frame, LG_CBD_LEGEND "\\l", text_width(LG_CBD_LEGEND) + GAP);
    }
}

static GString *heading(const lg_picture *picture, double width, int *note_lines) {
    GString *markup = g_string_new(NULL);
    g_string_printf(markup,
                    "<table border=\"0\" cellspacing=\"0\" cellpadding=\"0\"><tr>"
                    "<td align=\"left\" width=\"%d\">",
                    (int)MIN(width, G_MAXINT16));
    draw_add_span(markup, *picture->title ? picture->title : " ", 14, LG_INK, true);
    g_string_append(markup, "<br align=\"left\"/>");
    *note_lines = 0;
    LG_EACH (note, picture->notes) {
        *note_lines += draw_add_paragraph(markup, *note, (int)(width / CHARACTER_WIDTH));
    }
    return g_string_append(markup, "</td></tr></table>");
}

void draw_add_loose_frame(Agraph_t *graph, const lg_picture *picture) {
    int note_lines = 0;
    draw_set_markup(graph, "label", heading(picture, LEAST_WIDTH, &note_lines));
    draw_set(graph, "labelloc", "t");
    draw_set(graph, "labeljust", "l");
    frame_cursor frame = {.graph = agsubg(graph, "cluster_legend", true)};
    draw_set(frame.graph, "label", "legend");
    draw_set(frame.graph, "fontsize", "10");
    draw_set(frame.graph, "color", LG_CLUSTER_LINE);
    add_legend(&frame, picture);
}

void draw_add_placed_frame(Agraph_t *graph, const lg_picture *picture, double width,
                           double height) {
    double title_width = 1.55 * text_width(picture->title);
    double frame_width = MAX(width, MAX(LEAST_WIDTH, title_width));
    double left = (width - frame_width) / 2;
    frame_cursor frame = {graph, true, left, frame_width, left, -ROW, 0};
    add_legend(&frame, picture);

    int note_lines = 0;
    Agnode_t *title = agnode(graph, "title", true);
    draw_set_markup(title, "label", heading(picture, frame_width, &note_lines));
    draw_set(title, "tooltip", "title");
    draw_set(title, "shape", "plaintext");
    draw_set(title, "margin", "0");
    draw_set_number(title, "width", frame_width / DRAW_POINTS_PER_INCH);
    place(title, width / 2, height + GAP + (SWATCH + NOTE_LINE * note_lines) / 2.0);
}
