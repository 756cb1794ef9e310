#include "arena/runs.h"

#include "game/bots.h"
#include "modes/expedition/sim/stops.h"

#include <string.h>

/* The totals are nothing but counts. */
void runs_merge(struct run_totals *sum, const struct run_totals *part)
{
    for (size_t at = 0; at < sizeof *sum; at += sizeof(int64_t)) {
        int64_t a, b;

        memcpy(&a, (const char *)sum + at, sizeof a);
        memcpy(&b, (const char *)part + at, sizeof b);
        a += b;
        memcpy((char *)sum + at, &a, sizeof a);
    }
}

static void count_run(struct run_totals *totals, const struct game *game)
{
    const struct match *match = &game->match;
    const struct player *player = &match->players[0];
    struct stop last = stop_current(match);

    totals->all = totals->classes[player->tank_class] =
        (struct run_tally){1, expedition_of(match)->won};
    for (int i = 0; i < player->upgrade_count; i++)
        totals->upgrades[player->upgrades[i]] = totals->all;
    totals->battles = match->round;
    totals->past_two_battles = match->round > 2 || expedition_of(match)->won;
    for (int turn = 1; turn <= match->turn; turn++)
        totals->turns += game_recap(game, turn)->slot == 0;
    if (expedition_of(match)->won)
        return;
    totals->ended_in[match->round - 1] = 1;
    totals->ended_by[last.region - expedition_rules(game->rules)->regions][last.kind]
                    [last.plan - last.region->plans[last.kind]] = 1;
}

bool runs_play(const struct arena *arena, int index, struct run_totals *totals, struct error *error)
{
    struct header header = arena->header; /* borrows its JSON, which game_new() copies */
    struct record record;
    bool ok = true;

    memset(totals, 0, sizeof *totals);
    header.map_seed += (uint32_t)index;

    struct game *game = game_new(&header, error);
    if (!game)
        return false;

    struct bots *bots = bots_new();
    game_spare_memory(game);
    while (ok && bots_due(game))
        if (bots_tick(bots, game, &record))
            ok = game_apply(game, &record, error);
    if (ok)
        count_run(totals, game);
    if (ok && arena->record_dir)
        ok = arena_record(game, arena->record_dir, 0, error);
    bots_free(bots);
    game_free(game);
    return ok;
}
