/* What subcommands are made of. Each is one file in cli/commands. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "base/error.h"

#include <stdio.h>

enum { EXIT_USAGE = 2, MAX_OPTIONS = 24, MAX_GIVEN_OPTIONS = 64 };

/* A table of these ends with one that has no name. It drives both parsing and --help. */
struct option_spec {
    const char *name;
    const char
        *value; /* what to call its argument, in brackets if it is optional; NULL for a flag */
    const char *help;
    char letter; /* its short form, if it has one */
};

struct args;

struct subcommand {
    const char *name;
    const char *operands; /* as the synopsis shows them */
    int min_operands, max_operands;
    const char *summary;
    void (*print_operands)(void);           /* explains the operands in --help; may be NULL */
    const struct option_spec *options;      /* may be NULL */
    const struct option_spec *more_options; /* a table shared with other subcommands, or NULL */
    int (*run)(const struct args *args);
};

struct args {
    const struct subcommand *subcommand;
    const char *values[MAX_OPTIONS]; /* the last that each option was given */
    int given_count;
    struct given_option {
        const char *name, *value;
    } given[MAX_GIVEN_OPTIONS]; /* in the order of the command line */
    char **operands;
    int operand_count;
    bool utf8;                    /* the user's locale is UTF-8 */
    const char *const *permitted; /* if not NULL, --help lists only these options, up to a NULL */
};

/* argv[0] is the subcommand's name. Exits after --help or a usage error. */
void args_parse(struct args *args, const struct subcommand *subcommand, int argc, char **argv);

/* An option's argument: "" for a flag that is set, NULL if it was not given. */
const char *args_value(const struct args *args, const char *name);
/* The argument of an option that may be repeated, in place `index` from 0; or NULL past the last.
 */
const char *args_value_at(const struct args *args, const char *name, int index);

/* Lists every argument of an option that may be repeated, in order, and then NULL. */
void args_values(const struct args *args, const char *name,
                 const char *values[MAX_GIVEN_OPTIONS + 1]);

/* Writes the operands from index `first` on as one text, with a space between each two. */
void args_join_operands(const struct args *args, int first, char *text, size_t size);

void args_set(struct args *args, const char *name, const char *value);
/* An option's argument as a number in min..max; anything else is a usage error. */
long long args_number(const struct args *args, const char *name, long long min, long long max,
                      long long otherwise);

/* Prints a row of --help: `term`, and beside it `meaning`, wrapped to 80 columns. */
void cli_help_row(const char *term, const char *meaning);

/* Prints one line and exits with EXIT_USAGE. `args` may be NULL. */
_Noreturn void cli_usage(const struct args *args, const char *format, ...) PRINTF_LIKE(2, 3);

/* Prints one line on stderr, and returns EXIT_FAILURE. */
int cli_fail(const struct error *error);

#endif
