#include "game/computers.h"

#include "ai/mode_ai.h"
#include "ai/tree.h"
#include "base/memory.h"
#include "base/translate.h"
#include "format/opponent.h"

#include <stdlib.h>
#include <string.h>

struct computers {
    struct runner *runner;
    enum { IDLE, THINKING, DECIDED } state;
    size_t asked_at; /* the game's record count when the thinking began */

    bool same_error;
    struct tree *stand_in; /* BOT_STAND_IN, once there is a bot or `same_error` */
    struct tree evened;    /* the tree that is thinking, with the aiming error of `stand_in` */

    struct bot *bots[MAX_SEATS];
    int passed; /* the slot whose bot has left the coming record to a tree, or NOBODY */
    int faulty; /* the slot that `fault` tells of, or NOBODY */
    struct error fault;
};

struct computers *computers_new(void)
{
    struct computers *computers = xcalloc(1, sizeof *computers);

    computers->runner = runner_new();
    computers->passed = computers->faulty = NOBODY;
    return computers;
}

void computers_end_game(struct computers *computers)
{
    for (int slot = 0; slot < MAX_SEATS; slot++) {
        bot_free(computers->bots[slot]);
        computers->bots[slot] = NULL;
    }
    computers->state = IDLE;
    computers->passed = computers->faulty = NOBODY;
}

void computers_free(struct computers *computers)
{
    computers_end_game(computers);
    if (computers->stand_in)
        opponent_free(computers->stand_in);
    runner_free(computers->runner);
    free(computers);
}

static void load_stand_in(struct computers *computers)
{
    if (!computers->stand_in)
        computers->stand_in = opponent_builtin(BOT_STAND_IN);
}

void computers_use_same_error(struct computers *computers)
{
    load_stand_in(computers);
    computers->same_error = true;
}

void computers_seat_bots(struct computers *computers, const struct bot_options *options)
{
    for (int slot = 0; slot < MAX_SEATS; slot++) {
        if (options->commands[slot] && !computers->bots[slot]) {
            load_stand_in(computers);
            computers->bots[slot] = bot_new(options->commands[slot], options);
        }
    }
}

/* The bot that plays a slot, or NULL. A seat that has been given to someone else has none. */
static struct bot *bot_in(const struct computers *computers, const struct game *game, int slot)
{
    return slot < game->header.seat_count &&
                   strcmp(game->ai[slot], game->header.seats[slot].ai) == 0
               ? computers->bots[slot]
               : NULL;
}

/* The tree that decides for a slot, or NULL for a person. In a room a bot's seat has none itself.
 */
static const struct tree *tree_in(const struct computers *computers, const struct game *game,
                                  int slot)
{
    return !game->trees[slot] && bot_in(computers, game, slot) ? computers->stand_in
                                                               : game_tree(game, slot);
}

static bool shop_is_empty(const struct game *game)
{
    return game->match.phase == PHASE_SHOP && !game_awaits_anyone(game);
}

static int slot_due(const struct game *game)
{
    const struct match *match = &game->match;

    if (match->phase == PHASE_ROUND)
        return game->trees[match->active] ? match->active : NOBODY;
    for (int slot = 0; slot < game->header.seat_count; slot++)
        if (game->trees[slot] && game_awaits(game, slot))
            return slot;
    return NOBODY;
}

bool computers_due(const struct game *game)
{
    return shop_is_empty(game) || slot_due(game) != NOBODY;
}

void computers_tasks(struct computers *computers, const struct game *game,
                     const struct match *match, int slot, struct task tasks[MAX_PLAYERS])
{
    const struct mode_ai *ai = mode_ai(match->setup.mode);
    const struct tree *leader = NULL;
    unsigned commanded = 0;

    for (int other = 0; other < game->header.seat_count; other++) {
        const struct tree *tree = tree_in(computers, game, other);

        tasks[other] = (struct task){.kind = TASK_NONE};
        if (tree && tree->commander && match_allied(match, slot, other)) {
            leader = leader ? leader : tree;
            commanded |= 1u << other;
        }
    }
    computers->state = IDLE;
    if (ai->task && match->phase == PHASE_ROUND)
        tasks[slot] = ai->task(match, slot);
    if (ai->commanded && leader && match->phase == PHASE_ROUND)
        runner_command(computers->runner, leader, match, slot, commanded, tasks);
}

static void begin_thinking(struct computers *computers, const struct game *game, int slot)
{
    const struct tree *tree = tree_in(computers, game, slot);
    struct task tasks[MAX_PLAYERS] = {0};

    if (computers->same_error && slot < game->header.seat_count) {
        computers->evened = *tree;
        computers->evened.error = computers->stand_in->error;
        computers->evened.first_error = computers->stand_in->first_error;
        tree = &computers->evened;
    }
    computers_tasks(computers, game, &game->match, slot, tasks);
    runner_begin(computers->runner, tree, &game->match, slot);
    runner_give_task(computers->runner, tasks[slot]);
    computers->state = THINKING;
    computers->asked_at = game->record_count;
}

static bool tick_tree(struct computers *computers, const struct game *game, int slot,
                      struct record *record)
{
    /* With no shop, only a bot's seat is waited for, to choose a class, and a tree chooses none. */
    if (game->match.phase == PHASE_SHOP && game->header.no_shop) {
        *record = (struct record){.kind = &leave_record, .slot = slot};
        return true;
    }
    if (computers->state != THINKING || computers->asked_at != game->record_count)
        begin_thinking(computers, game, slot);
    if (!runner_tick(computers->runner, record))
        return false;
    computers->state = DECIDED;
    return true;
}

bool computers_tick_slot(struct computers *computers, const struct game *game, int slot,
                         struct record *record)
{
    struct bot *bot = bot_in(computers, game, slot);

    if (bot && (computers->passed != slot || computers->asked_at != game->record_count)) {
        enum bot_result result =
            bot_tick(bot, game, slot, computers->same_error ? computers->stand_in : NULL, record,
                     &computers->fault);

        computers->state = IDLE;
        if (result == BOT_THINKING || result == BOT_DECIDED)
            return result == BOT_DECIDED;
        if (result == BOT_FAILED)
            computers->faulty = slot;
        computers->passed = slot;
    }
    if (!tick_tree(computers, game, slot, record))
        return false;
    computers->passed = NOBODY;
    return true;
}

bool computers_tick(struct computers *computers, const struct game *game, struct record *record)
{
    if (!shop_is_empty(game))
        return computers_tick_slot(computers, game, slot_due(game), record);
    *record = (struct record){.kind = &round_record};
    return true;
}

void computers_interrupt(struct computers *computers)
{
    computers->state = IDLE;
}

int computers_take_fault(struct computers *computers, const struct game *game, struct error *fault)
{
    int slot = computers->faulty;

    if (slot != NOBODY)
        error_set(fault, _("bot:%1$s failed, and the computer plays on: %2$s"),
                  game->header.seats[slot].name, computers->fault.text);
    computers->faulty = NOBODY;
    return slot;
}

void computers_follow(struct computers *computers, const struct game *game)
{
    for (int slot = 0; game->match.phase == PHASE_OVER && slot < MAX_SEATS; slot++)
        if (computers->bots[slot])
            bot_finish(computers->bots[slot], game);
}

const char *computers_reason(const struct computers *computers, int index, int *depth)
{
    return computers->state == DECIDED ? runner_reason(computers->runner, index, depth) : NULL;
}
