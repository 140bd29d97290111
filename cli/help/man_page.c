#include "arguments.h"
#include "help/manual.h"

#include <string.h>

static void add_escaped(lg_text *text, const char *words) {
    for (const char *at = words; *at; at++) {
        if ((at == words || at[-1] == '\n') && (*at == '.' || *at == '\'')) {
            lg_text_add(text, "\\&");
        }
        const char *escape = *at == '\\'   ? "\\e"
                             : *at == '-'  ? "\\-"
                             : *at == '\'' ? "\\(aq"
                             : *at == '`'  ? "\\(ga"
                                           : NULL;
        lg_text_add_bytes(text, escape ? escape : at, escape ? strlen(escape) : 1);
    }
    lg_text_add_char(text, '\n');
}

static void add_command(lg_text *text, const cli_command *command) {
    lg_text_add(text, ".SS ");
    add_escaped(text,
                lg_arena_printf(text->arena, "lifegraph %s %s", command->name, command->operands));
    add_escaped(text, command->summary);
    if (command->details) {
        lg_text_add(text, ".PP\n.nf\n");
        add_escaped(text, command->details);
        lg_text_add(text, ".fi\n");
    }
    cli_option_list options = cli_options_of(text->arena, command);
    LG_EACH (option, options) {
        lg_text_add(text, ".TP\n.B ");
        add_escaped(text, cli_option_usage(text->arena, option));
        add_escaped(text, option->help);
    }
    lg_text_printf(text, ".PP\nFormats: %s.\n", cli_formats_of(text->arena, command, ", "));
}

void cli_write_man_page(lg_text *text) {
    lg_text_add(text,
                ".TH LIFEGRAPH 1 \"\" \"lifegraph " LIFEGRAPH_VERSION "\"\n"
                ".SH NAME\nlifegraph \\- the order in which Terraform changes infrastructure\n"
                ".SH SYNOPSIS\n.B lifegraph\nCOMMAND [ARGUMENTS] [OPTIONS]\n"
                ".SH DESCRIPTION\nlifegraph reads Terraform and OpenTofu plans, configurations and "
                "states, and tells what will run when, and why.\nIt needs no provider, credentials "
                "or engine.\nThe first of a command's formats is the default.\n"
                ".SH COMMANDS\n");
    for (const cli_command *const *command = cli_commands; *command; command++) {
        add_command(text, *command);
    }
    lg_text_add(text,
                ".SH EXIT STATUS\n0 if all is well, 1 for a finding such as a cycle, and 2 for bad "
                "input or usage.\n"
                ".SH ENVIRONMENT\nNO_COLOR turns colour off.\nTF_VAR_name, TF_WORKSPACE and "
                "TF_DATA_DIR mean what they do to Terraform.\n"
                ".SH SEE ALSO\nThe manual in share/doc/lifegraph.\n");
}
