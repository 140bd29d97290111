#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli.h"

/* Those of every command. */
extern const cli_option cli_common_options[];

/* Whether the word is the name, after up to two dashes. */
bool cli_word_is(const char *word, const char *name);
/* Fills in the call's operands, options and format. False, with an error, on wrong usage. */
bool cli_read_arguments(cli_call *call, int count, char **words);

#endif
