#include "help.h"

#include "arguments.h"

#include <string.h>

void cli_write_overview(lg_text *text) {
    lg_text_add(text, "lifegraph: in what order will Terraform change my infrastructure, and why?\n"
                      "\nusage: lifegraph COMMAND [ARGUMENTS] [OPTIONS]\n\n");
    for (const cli_command *const *command = cli_commands; *command; command++) {
        lg_text_printf(text, "  %-10s %s\n", (*command)->name, (*command)->summary);
    }
    lg_text_add(text, "\nTo start:\n"
                      "  terraform plan -out=tfplan\n"
                      "  lifegraph order tfplan\n"
                      "\n`lifegraph COMMAND --help` tells more. The exit status is 0 if all is "
                      "well, 1 for a finding\nsuch as a cycle, and 2 for bad input.\n");
}

static void write_options(const cli_option *option, lg_text *text) {
    for (; option && option->name; option++) {
        const char *usage = lg_arena_printf(text->arena, "%s%s %s", option->name[1] ? "--" : "-",
                                            option->name, option->value ? option->value : "");
        lg_text_printf(text, "  %-26s %s\n", usage, option->help);
    }
}

void cli_write_help(const cli_command *command, lg_text *text) {
    lg_text_printf(text, "usage: lifegraph %s %s [OPTIONS]\n\n%s\n", command->name,
                   command->operands, command->summary);
    if (command->details) {
        lg_text_printf(text, "\n%s\n", command->details);
    }
    lg_text_add(text, "\nOptions (one dash works as well as two):\n");
    for (int table = 0; table < CLI_MOST_OPTION_TABLES; table++) {
        write_options(command->options[table], text);
    }
    write_options(cli_common_options, text);
    lg_text_printf(text, "\nFormats: %s (the default)", command->formats[0]);
    for (const char *const *format = command->formats + 1; *format; format++) {
        lg_text_printf(text, ", %s", *format);
    }
    lg_text_add_char(text, '\n');
}
