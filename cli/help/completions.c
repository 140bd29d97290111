#include "arguments.h"
#include "help/manual.h"

static const char *option_words(lg_arena *arena, const cli_command *command) {
    lg_text words = {.arena = arena};
    cli_option_list options = cli_options_of(arena, command);
    LG_EACH (option, options) {
        lg_text_printf(&words, " %s%s", option->name[1] ? "--" : "-", option->name);
    }
    return lg_text_string(&words) + 1;
}

/* Sets `names`, and for the command in `$name`, `flags` and `formats`. Both shells read it. */
static void add_word_lists(lg_text *text) {
    lg_text_add(text, "    local flags formats names='");
    for (const cli_command *const *command = cli_commands; *command; command++) {
        lg_text_printf(text, "%s%s", command == cli_commands ? "" : " ", (*command)->name);
    }
    lg_text_add(text, "'\n    case $name in\n");
    for (const cli_command *const *command = cli_commands; *command; command++) {
        lg_text_printf(text, "    %s) flags='%s' formats='%s' ;;\n", (*command)->name,
                       option_words(text->arena, *command),
                       cli_formats_of(text->arena, *command, " "));
    }
    lg_text_add(text, "    esac\n");
}

void cli_write_bash_completion(lg_text *text) {
    lg_text_add(text, "_lifegraph() {\n    local name=${COMP_WORDS[1]} words\n");
    add_word_lists(text);
    lg_text_add(text, "    if ((COMP_CWORD == 1)); then words=$names\n"
                      "    elif [[ $3 == --format ]]; then words=$formats\n"
                      "    elif [[ $2 == -* ]]; then words=$flags\n"
                      "    fi\n"
                      "    COMPREPLY=($(compgen -W \"$words\" -- \"$2\"))\n"
                      "}\ncomplete -o default -F _lifegraph lifegraph\n");
}

void cli_write_zsh_completion(lg_text *text) {
    lg_text_add(text, "#compdef lifegraph\n() {\n    local name=$words[2]\n");
    add_word_lists(text);
    lg_text_add(text, "    if ((CURRENT == 2)); then compadd -- ${=names}\n"
                      "    elif [[ $words[CURRENT-1] == --format ]]; then compadd -- ${=formats}\n"
                      "    elif [[ $PREFIX == -* ]]; then compadd -- ${=flags}\n"
                      "    else _files\n"
                      "    fi\n}\n");
}

static void add_description(lg_text *text, const char *words) {
    lg_text_add(text, " -d ");
    lg_text_add_shell_word(text, words);
    lg_text_add_char(text, '\n');
}

void cli_write_fish_completion(lg_text *text) {
    for (const cli_command *const *each = cli_commands; *each; each++) {
        const cli_command *command = *each;
        lg_text_printf(text, "complete -c lifegraph -n __fish_use_subcommand -f -a %s",
                       command->name);
        add_description(text, command->summary);
        const char *start = lg_arena_printf(
            text->arena, "complete -c lifegraph -n '__fish_seen_subcommand_from %s'",
            command->name);
        lg_text_printf(text, "%s -l format -x -a '%s'\n", start,
                       cli_formats_of(text->arena, command, " "));
        cli_option_list options = cli_options_of(text->arena, command);
        LG_EACH (option, options) {
            lg_text_printf(text, "%s -%c %s%s", start, option->name[1] ? 'l' : 's', option->name,
                           option->value ? " -r" : "");
            add_description(text, option->help);
        }
    }
}
