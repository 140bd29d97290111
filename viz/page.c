/* Pictures as one HTML page. */
#include <lifegraph/picture.h>

#include <string.h>

extern const lg_embedded_file lg_page_assets[];

static void add_asset(lg_text *text, const char *name) {
    for (const lg_embedded_file *asset = lg_page_assets; asset->path; asset++) {
        if (strcmp(strrchr(asset->path, '/') + 1, name) == 0) {
            lg_text_add(text, asset->text);
        }
    }
}

/* With no `<`, nothing in it can end the script element. */
static void add_description(lg_text *text, const lg_picture *picture) {
    lg_text json = {.arena = text->arena};
    lg_picture_write_json(picture, &json);
    lg_text_add(text, "<script type=\"application/json\" class=\"description\">");
    LG_EACH (character, json.bytes) {
        if (*character == '<') {
            lg_text_add(text, "\\u003c");
        } else {
            lg_text_add_char(text, *character);
        }
    }
    lg_text_add(text, "</script>\n");
}

void lg_pictures_write_page(lg_pictures pictures, lg_strings drawings, lg_text *text) {
    add_asset(text, "page.html");
    lg_text_add(text, "<style>\n");
    add_asset(text, "page.css");
    lg_text_add(text, "</style>\n");
    for (uint32_t i = 0; i < pictures.count; i++) {
        const char *element = strstr(drawings.items[i], "<svg");
        lg_text_printf(text, "<template class=\"drawing\">%s</template>\n", element ? element : "");
        add_description(text, &pictures.items[i]);
    }
    lg_text_add(text, "<script>\n");
    add_asset(text, "page.js");
    lg_text_add(text, "</script>\n");
}
