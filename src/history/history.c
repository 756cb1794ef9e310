/*
 * Only the latest snapshot is kept whole. Each is otherwise a patch from the one before, so going
 * back in time is applying those patches again.
 */
#include "history/history.h"

#include "base/memory.h"
#include "history/patch.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { TURN_EFFORT = 5000 }; /* what a turn costs besides its settling, counted in moved cells */

struct snapshot {
    size_t before;  /* the record that it precedes */
    int64_t effort; /* of simulating to it from the previous one */
    struct patch patch;
};

struct played {
    size_t record;
    struct recap *recap; /* its events follow it in the same block */
};

struct history {
    struct match latest;
    struct snapshot *snapshots; /* the start of the match is not listed */
    size_t snapshot_count, snapshot_capacity;
    size_t bytes, budget;
    struct played *turns;
    size_t turn_count, turn_capacity;
    struct round_result results[MAX_ROUNDS];
};

static void keep_patch(struct history *history, struct snapshot *snapshot, const struct match *a,
                       const struct match *b)
{
    snapshot->patch = patch_between(a, b);
    history->bytes += snapshot->patch.size;
}

static void drop_patch(struct history *history, struct snapshot *snapshot)
{
    history->bytes -= snapshot->patch.size;
    free(snapshot->patch.bytes);
}

/* Gives up the snapshot that leaves the cheapest gap, folding it into the next. */
static void thin_out(struct history *history)
{
    struct snapshot *end = history->snapshots + history->snapshot_count;
    struct snapshot *victim = history->snapshots;
    struct match *pair = xcalloc(2, sizeof *pair);

    for (struct snapshot *other = victim + 1; other + 1 < end; other++)
        if (other[0].effort + other[1].effort < victim[0].effort + victim[1].effort)
            victim = other;

    /* The two patches, applied to nothing, leave just their combined effect. */
    for (int i = 0; i < 2; i++) {
        patch_apply(&victim[i].patch, &pair[0]);
        drop_patch(history, &victim[i]);
    }
    keep_patch(history, &victim[1], &pair[0], &pair[1]);
    victim[1].effort += victim[0].effort;
    memmove(victim, victim + 1, (size_t)(end - victim - 1) * sizeof *victim);
    history->snapshot_count--;
    free(pair);
}

/* Gives up the snapshots that follow record `index`, and goes back to the latest that is left. */
static void drop_snapshots(struct history *history, size_t index)
{
    while (history->snapshot_count > 0 &&
           history->snapshots[history->snapshot_count - 1].before > index) {
        struct snapshot *snapshot = &history->snapshots[--history->snapshot_count];

        patch_apply(&snapshot->patch, &history->latest);
        drop_patch(history, snapshot);
    }
}

struct history *history_new(const struct match *start)
{
    struct history *history = xcalloc(1, sizeof *history);

    match_copy(&history->latest, start);
    history->budget = HISTORY_BUDGET;
    return history;
}

void history_set_budget(struct history *history, size_t bytes)
{
    history->budget = bytes;
}

void history_free(struct history *history)
{
    if (!history)
        return;
    for (size_t i = 0; i < history->turn_count; i++)
        free(history->turns[i].recap);
    for (size_t i = 0; i < history->snapshot_count; i++)
        free(history->snapshots[i].patch.bytes);
    free(history->snapshots);
    free(history->turns);
    free(history);
}

static struct recap *keep_recap(const struct turn *turn, const struct match *match, bool stand_in)
{
    size_t events_size = (size_t)turn->event_count * sizeof *turn->events;
    struct recap *recap = xcalloc(1, sizeof *recap + events_size);

    recap_turn(recap, turn, match);
    recap->stand_in = stand_in;
    recap->events = memcpy(recap + 1, turn->events, events_size);
    return recap;
}

void history_add(struct history *history, size_t index, const struct turn *turn,
                 const struct match *match, bool stand_in)
{
    history->turns = xreserve(history->turns, &history->turn_capacity, history->turn_count + 1,
                              sizeof *history->turns);
    history->turns[history->turn_count++] =
        (struct played){index, keep_recap(turn, match, stand_in)};
    if (history->budget == 0) {
        drop_snapshots(history, 0);
        return;
    }

    history->snapshots = xreserve(history->snapshots, &history->snapshot_capacity,
                                  history->snapshot_count + 1, sizeof *history->snapshots);
    struct snapshot *snapshot = &history->snapshots[history->snapshot_count++];
    snapshot->before = index + 1;
    snapshot->effort = TURN_EFFORT + turn->settling.moved;
    keep_patch(history, snapshot, &history->latest, match);
    patch_apply(&snapshot->patch, &history->latest);

    while (history->bytes > history->budget && history->snapshot_count > 1)
        thin_out(history);
}

void history_end_round(struct history *history, const struct match *match)
{
    history->results[match->round - 1] = match->result;
}

void history_cut(struct history *history, size_t index)
{
    while (history->turn_count > 0 && history->turns[history->turn_count - 1].record >= index)
        free(history->turns[--history->turn_count].recap);
    drop_snapshots(history, index);
}

size_t history_restore(const struct history *history, size_t index, struct match *match)
{
    size_t count = history->snapshot_count;

    match_copy(match, &history->latest);
    while (count > 0 && history->snapshots[count - 1].before > index)
        patch_apply(&history->snapshots[--count].patch, match);
    return count > 0 ? history->snapshots[count - 1].before : 0;
}

static const struct played *played_at(const struct history *history, int turn)
{
    assert(turn >= 1 && (size_t)turn <= history->turn_count);
    return &history->turns[turn - 1];
}

const struct recap *history_recap(const struct history *history, int turn)
{
    return played_at(history, turn)->recap;
}

size_t history_turn_record(const struct history *history, int turn)
{
    return played_at(history, turn)->record;
}

const struct round_result *history_round_result(const struct history *history, int round)
{
    assert(round >= 1 && round <= MAX_ROUNDS);
    return &history->results[round - 1];
}

size_t history_bytes(const struct history *history)
{
    return history->bytes;
}
