/* A picture as a Mermaid flowchart. */
#include "scene.h"
#include "style.h"

#include <lifegraph/limits.h>

#include <glib.h>
#include <string.h>

typedef struct flowchart {
    lg_text text;
    LG_ARRAY(lg_marks) links; /* Mermaid styles them by number */
} flowchart;

/* Labels may be read as HTML, Markdown, mathematics or icon names, so all other punctuation is
 * written as a character code. An underscore is plain only inside a word. */
static void add_escaped(lg_text *text, const char *raw) {
    const char *start = lg_printable(text->arena, raw);
    for (const char *at = start; *at; at++) {
        bool inside_word = at > start && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1]);
        /* Mermaid takes any line with "direction TB" or its like for that statement. */
        bool starts_statement = g_str_has_prefix(at, "direction ");
        if (!starts_statement && (*at & 0x80 || g_ascii_isalnum(*at) || strchr(" .,", *at) ||
                                  (inside_word && strchr("_-", *at)))) {
            lg_text_add_char(text, *at);
        } else {
            lg_text_printf(text, "#%d;", *at);
        }
    }
}

static void add_stroke(lg_text *text, lg_stroke stroke) {
    lg_text_printf(text, "stroke:%s,stroke-width:%dpx", stroke.colour, (int)(stroke.width + 0.7));
    if (stroke.dashes) {
        lg_text_printf(text, ",stroke-dasharray:%s",
                       strcmp(stroke.dashes, "dashed") == 0 ? "7 4" : "2 4");
    }
}

static void add_node(lg_text *text, uint32_t panel, lg_id id, const lg_picture_node *node) {
    const lg_look_style *style = &lg_look_styles[node->look];
    lg_text_printf(text, "  p%un%u%s\"", panel, id, style->open);
    add_escaped(text, node->verb);
    if (node->count > 1) {
        lg_text_printf(text, " ×%u", node->count);
    }
    if (node->cbd_reason) {
        lg_text_add(text, *node->verb ? " · CBD" : "CBD");
    }
    lg_text_add(text, *node->verb || node->count > 1 || node->cbd_reason ? "<br>" : "");
    add_escaped(text, node->type);
    lg_text_add(text, *node->type ? "." : "");
    add_escaped(text, node->name);
    lg_text_printf(text, "\"%s:::%s\n", style->close, style->name);
    if (node->marks) {
        lg_text_printf(text, "  style p%un%u ", panel, id);
        add_stroke(text, lg_node_stroke(node->look, node->marks));
        lg_text_add_char(text, '\n');
    }
}

static void open_subgraph(lg_text *text, const char *name, const char *label) {
    lg_text_printf(text, "  subgraph %s[\"", name);
    add_escaped(text, label);
    lg_text_add(text, "\"]\n");
}

static void close_subgraph(lg_text *text, const char *name) {
    lg_text_printf(text, "  end\n  class %s group\n", name);
}

/* Recurses no deeper than modules nest. */
static void add_cluster(lg_text *text, const lg_panel *panel, uint32_t number, lg_id cluster) {
    for (lg_id node = 0; node < panel->nodes.count; node++) {
        if (panel->nodes.items[node].cluster == cluster) {
            add_node(text, number, node, &panel->nodes.items[node]);
        }
    }
    for (lg_id inner = 0; inner < panel->clusters.count; inner++) {
        if (panel->clusters.items[inner].parent == cluster) {
            const char *name = lg_arena_printf(text->arena, "p%uc%u", number, inner);
            open_subgraph(text, name, panel->clusters.items[inner].label);
            add_cluster(text, panel, number, inner);
            close_subgraph(text, name);
        }
    }
}

static void add_edges(flowchart *chart, const lg_panel *panel, uint32_t number) {
    LG_EACH (edge, panel->edges) {
        lg_text_printf(&chart->text, "  p%un%u %s p%un%u\n", number, edge->before,
                       edge->marks & LG_ABSENT_MARKS ? "--x" : "-->", number, edge->after);
        LG_PUSH(chart->text.arena, &chart->links, edge->marks);
    }
}

/* Nodes say their verbs, so the legend is only of marks: a line of text in the style of each. */
static void add_caption(flowchart *chart, const lg_picture *picture, lg_legend legend) {
    lg_text *text = &chart->text;
    lg_text_add(text, "  caption[\"<b>");
    add_escaped(text, picture->title);
    lg_text_add(text, "</b>");
    LG_EACH (note, picture->notes) {
        lg_text_add(text, "<br>");
        add_escaped(text, *note);
    }
    if (legend.has_cbd) {
        lg_text_add(text, "<br>");
        add_escaped(text, LG_CBD_LEGEND);
    }
    lg_text_add(text, "\"]:::group\n");
    const char *above = "caption";
    for (int mark = 0; mark < LG_MARK_COUNT; mark++) {
        if ((legend.edge_marks | legend.node_marks) & LG_MARKED(mark)) {
            const char *name = lg_arena_printf(text->arena, "key%d", mark);
            lg_text_printf(text, "  %s ~~~ %s[\"%s\"]:::group\n  style %s ", above, name,
                           lg_mark_styles[mark].legend, name);
            add_stroke(text, lg_edge_stroke(LG_MARKED(mark)));
            lg_text_add_char(text, '\n');
            LG_PUSH(text->arena, &chart->links, 0);
            above = name;
        }
    }
}

static void add_styles(flowchart *chart, lg_legend legend) {
    lg_text *text = &chart->text;
    for (uint32_t link = 0; link < chart->links.count; link++) {
        if (chart->links.items[link]) {
            lg_text_printf(text, "  linkStyle %u ", link);
            add_stroke(text, lg_edge_stroke(chart->links.items[link]));
            lg_text_add_char(text, '\n');
        }
    }
    for (int look = 0; look < LG_LOOK_COUNT; look++) {
        const lg_look_style *style = &lg_look_styles[look];
        if (legend.looks[look]) {
            lg_text_printf(text, "  classDef %s fill:%s,stroke:%s,color:" LG_INK "\n", style->name,
                           style->fill, style->line);
        }
    }
    lg_text_add(text, "  classDef group fill:" LG_CLUSTER_FILL ",stroke:" LG_CLUSTER_LINE
                      ",color:" LG_INK "\n");
}

bool lg_picture_write_mermaid(const lg_picture *picture, lg_text *text,
                              lg_diagnostics *diagnostics) {
    flowchart chart = {.text = {.arena = text->arena}};
    const char *direction = picture->flow == LG_FLOW_RIGHT ? "LR" : "TB";
    lg_text_printf(&chart.text, "flowchart %s\n", direction);
    for (uint32_t number = 0; number < picture->panels.count; number++) {
        const lg_panel *panel = &picture->panels.items[number];
        const char *name = lg_arena_printf(text->arena, "p%u", number);
        if (picture->panels.count > 1) {
            open_subgraph(&chart.text, name, panel->title);
            lg_text_printf(&chart.text, "  direction %s\n", direction);
        }
        add_cluster(&chart.text, panel, number, LG_NONE);
        if (picture->panels.count > 1) {
            close_subgraph(&chart.text, name);
        }
        add_edges(&chart, panel, number);
    }
    lg_legend legend = lg_picture_legend(picture);
    add_caption(&chart, picture, legend);
    add_styles(&chart, legend);
    if (chart.links.count > LG_LIMIT_MERMAID_EDGES ||
        chart.text.bytes.count > LG_LIMIT_MERMAID_BYTES) {
        lg_error(diagnostics, LG_NO_RANGE,
                 "the picture is too large for Mermaid: it has %u arrows and %u bytes, and the "
                 "limits are %d and %d",
                 chart.links.count, chart.text.bytes.count, LG_LIMIT_MERMAID_EDGES,
                 LG_LIMIT_MERMAID_BYTES);
        lg_hint(diagnostics, "narrow it with --depth N or --focus ADDRESS, or use --format svg");
        return false;
    }
    lg_text_add(text, lg_text_string(&chart.text));
    return true;
}
