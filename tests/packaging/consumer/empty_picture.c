#include <lifegraph/picture.h>

#include <stdio.h>

int main(void) {
    lg_text text = {.arena = lg_arena_new()};
    lg_picture_write_json(&(lg_picture){.title = "Nothing to do"}, &text);
    puts(lg_text_string(&text));
    lg_arena_free(text.arena);
    return 0;
}
