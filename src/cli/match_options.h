/* The options and operands that describe a match, for the subcommands that start one. */
#ifndef CLI_MATCH_OPTIONS_H
#define CLI_MATCH_OPTIONS_H

#include "base/translate.h"
#include "cli/cli.h"
#include "format/replay.h"

#define MATCH_OPTION_MAP                                                                           \
    {                                                                                              \
        "map", "NAME",                                                                             \
            N_("a landscape, a map or a picture (default: the seed picks a landscape of the "      \
               "rules)"),                                                                          \
            0                                                                                      \
    }

#define MATCH_OPTION_RULES                                                                         \
    {                                                                                              \
        "rules", "NAME",                                                                           \
            N_("frontier (default), party, standard, classic, arsenal or a mod; several combine"), \
            0                                                                                      \
    }

#define MATCH_OPTION_ROUNDS                                                                        \
    {                                                                                              \
        "rounds", "N",                                                                             \
            N_("rounds in a match, 1 to 99 (default: as the rules say, which is 3 for frontier)"), \
            0                                                                                      \
    }

#define MATCH_OPTION_MODE                                                                          \
    {                                                                                              \
        "mode", "NAME", N_("last-standing (default), conquest or breakthrough"), 0                 \
    }

/* --mode, --seed, --rules, --map, --rounds, --teams, --classes, --no-shop and --charge-only. */
extern const struct option_spec match_options[];

/* Prints the rows of --help that say which computer players an operand can name. */
void match_options_print_players(void);

/*
 * Makes a header from the options, with a seat for each operand from `first` on, after `open_seats`
 * unnamed people. Exits on a usage error; returns false if a file is at fault.
 */
bool match_options_read(const struct args *args, int first, int open_seats, struct header *header,
                        struct error *error);

/*
 * Sets the header's map to what --map names, if it was given. Exits on a usage error; returns false
 * if a file is at fault.
 */
bool match_options_map(const struct args *args, struct header *header, struct error *error);

/*
 * Reads --seed, --rules, --tier and --twist into the header of a mode for one player, who has no
 * name yet.
 */
bool match_options_read_alone(const struct args *args, const struct mode *mode,
                              struct header *header, struct error *error);

#endif
