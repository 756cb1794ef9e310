/* Bots on the command line, which is the only place from which a program is ever started. */
#ifndef CLI_BOT_OPTIONS_H
#define CLI_BOT_OPTIONS_H

#include "base/translate.h"
#include "cli/cli.h"
#include "game/bot/bot.h"

#define BOT_OPTION_COMMAND                                                                         \
    {                                                                                              \
        "bot", "COMMAND", N_("have this program play: see neodeol-bot(7)"), 0                      \
    }
#define BOT_OPTION_TIME                                                                            \
    {                                                                                              \
        "bot-time", "MS", N_("a bot's time for each decision (default: 5000)"), 0                  \
    }

/* Options with the time of --bot-time, no commands, and this process's stderr for a log. */
struct bot_options bot_options_read(const struct args *args);

/*
 * If `player` is bot:COMMAND, gives the seat to a bot and returns the command; or else returns
 * NULL. The seat keeps its team and its class. Exits on a usage error.
 */
const char *bot_options_seat(const struct args *args, struct seat *seat, const char *player);

/* Reads the options, and gives to bots those seats whose operands say so. Each seat has one. */
struct bot_options bot_options_seat_operands(const struct args *args, struct header *header);

/* The value of the --bot that was given in place `index`, from 0; or NULL. */
const char *bot_options_command(const struct args *args, int index);

/* If there is any command, makes bot.log the log, so that nothing is written over the screen. */
bool bot_options_open_log(struct bot_options *options, struct error *error);

#endif
