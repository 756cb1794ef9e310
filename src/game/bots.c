#include "game/bots.h"

#include "ai/mode_ai.h"
#include "ai/tree.h"
#include "base/memory.h"

#include <stdlib.h>

struct bots {
    struct runner *runner;
    enum { IDLE, THINKING, DECIDED } state;
    size_t asked_at; /* the game's record count when the thinking began */
};

struct bots *bots_new(void)
{
    struct bots *bots = xcalloc(1, sizeof *bots);

    bots->runner = runner_new();
    return bots;
}

void bots_free(struct bots *bots)
{
    runner_free(bots->runner);
    free(bots);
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
    unsigned computers = 0;

    for (int other = game->header.seat_count - 1; other >= 0; other--) {
        tasks[other] = (struct task){.kind = TASK_NONE};
        if (game->trees[other] && game->trees[other]->commander &&
            match_allied(match, slot, other)) {
            leader = game->trees[other];
            computers |= 1u << other;
        }
    }
    bots->state = IDLE;
    if (ai->task && match->phase == PHASE_ROUND)
        tasks[slot] = ai->task(match, slot);
    if (ai->commanded && leader && match->phase == PHASE_ROUND)
        runner_command(bots->runner, leader, match, slot, computers, tasks);
}

bool bots_tick(struct bots *bots, const struct game *game, struct record *record)
{
    int slot = slot_due(game);

    if (shop_is_empty(game)) {
        *record = (struct record){.kind = &round_record};
        return true;
    }
    if (bots->state != THINKING || bots->asked_at != game->record_count) {
        struct task tasks[MAX_PLAYERS] = {0};

        bots_tasks(bots, game, &game->match, slot, tasks);
        runner_begin(bots->runner, game->trees[slot], &game->match, slot);
        runner_give_task(bots->runner, tasks[slot]);
        bots->state = THINKING;
        bots->asked_at = game->record_count;
    }
    if (!runner_tick(bots->runner, record))
        return false;
    bots->state = DECIDED;

    return true;
}

const char *bots_reason(const struct bots *bots, int index, int *depth)
{
    return bots->state == DECIDED ? runner_reason(bots->runner, index, depth) : NULL;
}
