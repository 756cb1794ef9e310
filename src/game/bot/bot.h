/*
 * A bot: a user's program that plays one seat, as neodeol-bot(7) describes. It is started by the
 * first question of a match. After a fault it is ended, and passes for the rest of that match.
 */
#ifndef GAME_BOT_BOT_H
#define GAME_BOT_BOT_H

#include "game/game.h"

/* The built-in opponent that makes the choices which a bot leaves, or fails to make. */
#define BOT_STAND_IN "4"

/* How to run bots. This comes from the command line alone, and is never stored or sent. */
struct bot_options {
    const char *commands[MAX_SEATS]; /* for the shell, by slot; NULL for a seat with no bot */
    int time;                        /* the milliseconds that a bot has for one question */
    int log;                         /* the descriptor that gets the bots' standard error */
};

enum bot_result {
    BOT_THINKING,
    BOT_DECIDED,
    BOT_PASSED, /* the computer is to decide */
    BOT_FAILED, /* the computer is to decide, because of a fault that has just been found */
};

struct bot;

/* `command` must outlive the bot. Of `options` it keeps the time and the log. */
struct bot *bot_new(const char *command, const struct bot_options *options);
/* Ends the program, which after the end of a match has a second to exit by itself. */
void bot_free(struct bot *bot);

/*
 * Spends a few milliseconds on the decision of `slot`, which must be due. The bot's shots stray by
 * the aiming error of `hand`, or not at all if that is NULL. BOT_DECIDED fills in `record`, and
 * BOT_FAILED fills in `fault`. If the game has moved on between ticks, the bot is asked anew.
 */
enum bot_result bot_tick(struct bot *bot, const struct game *game, int slot,
                         const struct tree *hand, struct record *record, struct error *fault);

/* Tells the program that its match is over. The next bot_tick() starts it again. */
void bot_finish(struct bot *bot, const struct game *game);

#endif
