/* The man page and the shell completions, from the tables of commands and options. */
#ifndef CLI_MANUAL_H
#define CLI_MANUAL_H

#include "cli.h"

void cli_write_man_page(lg_text *text);
void cli_write_bash_completion(lg_text *text);
void cli_write_zsh_completion(lg_text *text);
void cli_write_fish_completion(lg_text *text);

#endif
