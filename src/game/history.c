/*
 * Only the latest snapshot is kept whole. Each is otherwise its XOR with the one before, as a list
 * of the words that differ, so going back in time is flipping those bits again. A match is a plain
 * value, which lets this file treat it as words and know nothing of what they mean.
 */
#include "game/history.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MATCH_WORDS = sizeof(struct match) / sizeof(uint32_t),
    STRETCH_WORDS = 128, /* compared at once, since most of a match is as it was */
    TURN_EFFORT = 5000,  /* what a turn costs besides its settling, counted in moved cells */
};

struct flip {
    uint32_t at, bits;
};

struct snapshot {
    size_t before;  /* the record that it precedes */
    int64_t effort; /* of simulating to it from the previous one */
    struct flip *flips;
    size_t flip_count;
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

static uint32_t word_at(const struct match *match, size_t at)
{
    uint32_t word;

    memcpy(&word, (const char *)match + at * sizeof word, sizeof word);
    return word;
}

static void flip_back(struct match *match, const struct snapshot *snapshot)
{
    for (size_t i = 0; i < snapshot->flip_count; i++) {
        struct flip flip = snapshot->flips[i];
        uint32_t word = word_at(match, flip.at) ^ flip.bits;

        memcpy((char *)match + flip.at * sizeof word, &word, sizeof word);
    }
}

static void find_flips(struct history *history, struct snapshot *snapshot, const struct match *a,
                       const struct match *b)
{
    struct flip *flips = NULL;
    size_t count = 0, capacity = 0;

    for (uint32_t first = 0; first < MATCH_WORDS; first += STRETCH_WORDS) {
        uint32_t end = first + STRETCH_WORDS < MATCH_WORDS ? first + STRETCH_WORDS : MATCH_WORDS;
        size_t offset = first * sizeof(uint32_t), size = (end - first) * sizeof(uint32_t);

        if (memcmp((const char *)a + offset, (const char *)b + offset, size) == 0)
            continue;
        flips = xreserve(flips, &capacity, count + STRETCH_WORDS, sizeof *flips);
        for (uint32_t at = first; at < end; at++) {
            flips[count] = (struct flip){at, word_at(a, at) ^ word_at(b, at)};
            count += flips[count].bits != 0;
        }
    }
    snapshot->flips = xcalloc(count, sizeof *flips);
    snapshot->flip_count = count;
    if (flips)
        memcpy(snapshot->flips, flips, count * sizeof *flips);
    free(flips);
    history->bytes += count * sizeof *flips;
}

static void drop_flips(struct history *history, struct snapshot *snapshot)
{
    history->bytes -= snapshot->flip_count * sizeof *snapshot->flips;
    free(snapshot->flips);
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

    /* The two sets of flips, applied to nothing, leave just their combined effect. */
    for (int i = 0; i < 2; i++) {
        flip_back(&pair[0], &victim[i]);
        drop_flips(history, &victim[i]);
    }
    find_flips(history, &victim[1], &pair[0], &pair[1]);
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

        flip_back(&history->latest, snapshot);
        drop_flips(history, snapshot);
    }
}

struct history *history_new(const struct match *start)
{
    struct history *history = xcalloc(1, sizeof *history);

    memcpy(&history->latest, start, sizeof *start);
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
    history_cut(history, 0);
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
    if (turn->ending != ENDING_NONE)
        history->results[match->round - 1] = match->result;
    if (history->budget == 0) {
        drop_snapshots(history, 0);
        return;
    }

    history->snapshots = xreserve(history->snapshots, &history->snapshot_capacity,
                                  history->snapshot_count + 1, sizeof *history->snapshots);
    struct snapshot *snapshot = &history->snapshots[history->snapshot_count++];
    snapshot->before = index + 1;
    snapshot->effort = TURN_EFFORT + turn->settling.moved;
    find_flips(history, snapshot, &history->latest, match);
    memcpy(&history->latest, match, sizeof *match);

    while (history->bytes > history->budget && history->snapshot_count > 1)
        thin_out(history);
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

    memcpy(match, &history->latest, sizeof *match);
    while (count > 0 && history->snapshots[count - 1].before > index)
        flip_back(match, &history->snapshots[--count]);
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
