#include "game/bots.h"

#include "ai/mode_ai.h"
#include "ai/tree.h"
#include "base/memory.h"
#include "base/translate.h"
#include "format/opponent.h"

#include <stdlib.h>
#include <string.h>

struct bots {
    struct runner *runner;
    enum { IDLE, THINKING, DECIDED } state;
    size_t asked_at; /* the game's record count when the thinking began */

    bool same_error;
    struct tree *stand_in; /* BOT_STAND_IN, once there is a bot or `same_error` */
    struct tree evened;    /* the tree that is thinking, with the aiming error of `stand_in` */

    struct bot *programs[MAX_SEATS];
    int passed; /* the slot whose bot has left the coming record to a tree, or NOBODY */
    int faulty; /* the slot that `fault` tells of, or NOBODY */
    struct error fault;
};

struct bots *bots_new(void)
{
    struct bots *bots = xcalloc(1, sizeof *bots);

    bots->runner = runner_new();
    bots->passed = bots->faulty = NOBODY;
    return bots;
}

void bots_free(struct bots *bots)
{
    for (int slot = 0; slot < MAX_SEATS; slot++)
        bot_free(bots->programs[slot]);
    if (bots->stand_in)
        opponent_free(bots->stand_in);
    runner_free(bots->runner);
    free(bots);
}

static void load_stand_in(struct bots *bots)
{
    if (!bots->stand_in)
        bots->stand_in = opponent_builtin(BOT_STAND_IN);
}

void bots_use_same_error(struct bots *bots)
{
    load_stand_in(bots);
    bots->same_error = true;
}

void bots_seat_programs(struct bots *bots, const struct bot_options *options)
{
    for (int slot = 0; slot < MAX_SEATS; slot++) {
        if (options->commands[slot] && !bots->programs[slot]) {
            load_stand_in(bots);
            bots->programs[slot] = bot_new(options->commands[slot], options);
        }
    }
}

/* The bot that plays a slot, or NULL. A seat that has been given to someone else has none. */
static struct bot *bot_in(const struct bots *bots, const struct game *game, int slot)
{
    return slot < game->header.seat_count &&
                   strcmp(game->ai[slot], game->header.seats[slot].ai) == 0
               ? bots->programs[slot]
               : NULL;
}

/* The tree that decides for a slot, or NULL for a person. In a room a bot's seat has none itself.
 */
static const struct tree *tree_in(const struct bots *bots, const struct game *game, int slot)
{
    return !game->trees[slot] && bot_in(bots, game, slot) ? bots->stand_in : game->trees[slot];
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

bool bots_due(const struct game *game)
{
    return shop_is_empty(game) || slot_due(game) != NOBODY;
}

void bots_tasks(struct bots *bots, const struct game *game, const struct match *match, int slot,
                struct task tasks[MAX_PLAYERS])
{
    const struct mode_ai *ai = mode_ai(match->setup.mode);
    const struct tree *leader = NULL;
    unsigned commanded = 0;

    for (int other = game->header.seat_count - 1; other >= 0; other--) {
        const struct tree *tree = tree_in(bots, game, other);

        tasks[other] = (struct task){.kind = TASK_NONE};
        if (tree && tree->commander && match_allied(match, slot, other)) {
            leader = tree;
            commanded |= 1u << other;
        }
    }
    bots->state = IDLE;
    if (ai->task && match->phase == PHASE_ROUND)
        tasks[slot] = ai->task(match, slot);
    if (ai->commanded && leader && match->phase == PHASE_ROUND)
        runner_command(bots->runner, leader, match, slot, commanded, tasks);
}

static void begin_thinking(struct bots *bots, const struct game *game, int slot)
{
    const struct tree *tree = tree_in(bots, game, slot);
    struct task tasks[MAX_PLAYERS] = {0};

    if (bots->same_error && slot < game->header.seat_count) {
        bots->evened = *tree;
        bots->evened.error = bots->stand_in->error;
        bots->evened.first_error = bots->stand_in->first_error;
        tree = &bots->evened;
    }
    bots_tasks(bots, game, &game->match, slot, tasks);
    runner_begin(bots->runner, tree, &game->match, slot);
    runner_give_task(bots->runner, tasks[slot]);
    bots->state = THINKING;
    bots->asked_at = game->record_count;
}

static bool tick_tree(struct bots *bots, const struct game *game, int slot, struct record *record)
{
    /* With no shop, only a bot's seat is waited for, to choose a class, and a tree chooses none. */
    if (game->match.phase == PHASE_SHOP && game->header.no_shop) {
        *record = (struct record){.kind = &leave_record, .slot = slot};
        return true;
    }
    if (bots->state != THINKING || bots->asked_at != game->record_count)
        begin_thinking(bots, game, slot);
    if (!runner_tick(bots->runner, record))
        return false;
    bots->state = DECIDED;
    return true;
}

bool bots_tick_slot(struct bots *bots, const struct game *game, int slot, struct record *record)
{
    struct bot *bot = bot_in(bots, game, slot);

    if (bot && (bots->passed != slot || bots->asked_at != game->record_count)) {
        enum bot_result result = bot_tick(bot, game, slot, bots->same_error ? bots->stand_in : NULL,
                                          record, &bots->fault);

        bots->state = IDLE;
        if (result == BOT_THINKING || result == BOT_DECIDED)
            return result == BOT_DECIDED;
        if (result == BOT_FAILED)
            bots->faulty = slot;
        bots->passed = slot;
    }
    if (!tick_tree(bots, game, slot, record))
        return false;
    bots->passed = NOBODY;
    return true;
}

bool bots_tick(struct bots *bots, const struct game *game, struct record *record)
{
    if (!shop_is_empty(game))
        return bots_tick_slot(bots, game, slot_due(game), record);
    *record = (struct record){.kind = &round_record};
    return true;
}

void bots_interrupt(struct bots *bots)
{
    bots->state = IDLE;
}

int bots_take_fault(struct bots *bots, const struct game *game, struct error *fault)
{
    int slot = bots->faulty;

    if (slot != NOBODY)
        error_set(fault, _("bot:%1$s failed, and the computer plays on: %2$s"),
                  game->header.seats[slot].name, bots->fault.text);
    bots->faulty = NOBODY;
    return slot;
}

void bots_follow(struct bots *bots, const struct game *game)
{
    for (int slot = 0; game->match.phase == PHASE_OVER && slot < MAX_SEATS; slot++)
        if (bots->programs[slot])
            bot_finish(bots->programs[slot], game);
}

const char *bots_reason(const struct bots *bots, int index, int *depth)
{
    return bots->state == DECIDED ? runner_reason(bots->runner, index, depth) : NULL;
}
