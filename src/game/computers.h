/* Plays a game's computer seats, a tick at a time, and begins each round once the shop is empty. */
#ifndef GAME_COMPUTERS_H
#define GAME_COMPUTERS_H

#include "game/bot/bot.h"

/*
 * The computer players of one game at a time. If the game gains records between ticks, a decision
 * starts afresh.
 */
struct computers;

struct computers *computers_new(void);
/* Also ends the programs of any bots. */
void computers_free(struct computers *computers);
/*
 * Ends the programs of any bots, and readies the players for another game. They keep what they have
 * learnt of the weapons, which changes no decision.
 */
void computers_end_game(struct computers *computers);

/* Has each command in `options` play its slot, unless that has a bot already. */
void computers_seat_bots(struct computers *computers, const struct bot_options *options);

/* Gives every seat, a bot's too, the aiming error of BOT_STAND_IN. */
void computers_use_same_error(struct computers *computers);

/* Whether a computer player gives the next record. In the shop they go before people. */
bool computers_due(const struct game *game);

/* Needs computers_due(). Thinks for a few milliseconds; returns true, with the record, when done.
 */
bool computers_tick(struct computers *computers, const struct game *game, struct record *record);
/* Like computers_tick(), for one slot that is due, and that has a tree or a bot. */
bool computers_tick_slot(struct computers *computers, const struct game *game, int slot,
                         struct record *record);

/* Drops any decision that is under way. Call it when the game is replaced by another. */
void computers_interrupt(struct computers *computers);

/* The slot whose bot failed in the last tick, with a sentence about it in `fault`; or NOBODY. */
int computers_take_fault(struct computers *computers, const struct game *game, struct error *fault);

/* Call this once the game has new records. If they ended the match, it tells the bots. */
void computers_follow(struct computers *computers, const struct game *game);

/*
 * Fills `tasks`, by slot, for the computer players on the side of `slot`. The commander of the
 * first of those players hands them out.
 */
void computers_tasks(struct computers *computers, const struct game *game,
                     const struct match *match, int slot, struct task tasks[MAX_PLAYERS]);

/* A reason for the computer players' last decision, as runner_reason() gives it. */
const char *computers_reason(const struct computers *computers, int index, int *depth);

#endif
