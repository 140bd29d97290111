#include "arguments.h"
#include "help.h"
#include "output.h"

#include <string.h>

static const cli_command *find_command(const char *name, lg_diagnostics *diagnostics) {
    lg_strings names = {0};
    for (const cli_command *const *command = cli_commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0) {
            return *command;
        }
        LG_PUSH(diagnostics->arena, &names, (*command)->name);
    }
    lg_error(diagnostics, LG_NO_RANGE, "there is no command \"%s\"", name);
    lg_hint(diagnostics, "`lifegraph --help` lists the commands");
    lg_hint_closest(diagnostics, name, names);
    return NULL;
}

static cli_status dispatch(cli_call *call, int count, char **words) {
    if (count == 0) {
        lg_error(call->diagnostics, LG_NO_RANGE, "no command was given");
        lg_hint(call->diagnostics, "try `lifegraph order tfplan`, or `lifegraph --help`");
        return CLI_BAD_INPUT;
    }
    if (cli_word_is(words[0], "version")) {
        lg_text_add(call->out, "lifegraph " LIFEGRAPH_VERSION "\n");
        return CLI_FINE;
    }
    bool help = cli_word_is(words[0], "help") || cli_word_is(words[0], "h");
    if (help && count == 1) {
        cli_write_overview(call->out);
        return CLI_FINE;
    }
    call->command = find_command(words[help], call->diagnostics);
    if (!call->command || (!help && !cli_read_arguments(call, count - 1, words + 1))) {
        return CLI_BAD_INPUT;
    }
    if (help || cli_has(call, "help")) {
        cli_write_help(call->command, call->out);
        return CLI_FINE;
    }
    call->colour = cli_wants_colour(call);
    return call->command->run(call);
}

int main(int count, char **words) {
    lg_arena *arena = lg_arena_new();
    lg_diagnostics diagnostics = {.arena = arena};
    lg_text out = {.arena = arena};
    cli_call call = {.arena = arena, .diagnostics = &diagnostics, .out = &out};
    cli_status status = cli_finish(&call, dispatch(&call, count - 1, words + 1));
    lg_arena_free(arena);
    return (int)status;
}
