#include "host/results/deadlines.h"

#include "base/text.h"
#include "base/translate.h"
#include "host/results/counting.h"
#include "host/results/events.h"
#include "host/visitor.h"
#include "library/store.h"
#include "os/calendar.h"
#include "os/clock.h"
#include "os/file.h"
#include "sim/results/resignation.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LIVE_DAYS = 1,      /* for which a match with a live clock waits while nobody plays it */
    ENDED_DAYS = 30,    /* for which the players can still enter the room of a match that is over */
    RETRY_SECONDS = 60, /* before another try at ending a match that could not be ended */
};

static time_t new_deadline(const struct pairing *pairing)
{
    int days = pairing->due == NOBODY ? ENDED_DAYS
               : pairing->terms.days  ? pairing->terms.days
                                      : LIVE_DAYS;

    return calendar_now() + (time_t)days * DAY_SECONDS;
}

/*
 * Both players shop before the first turn, which is the challenger's. The accepter is there already
 * and goes first, so that the challenger can shop and fire in one visit.
 */
static int slot_due(const struct game *game)
{
    if (game->match.phase == PHASE_SHOP)
        return game_awaits(game, ACCEPTER) ? ACCEPTER : CHALLENGER;
    return game->match.phase == PHASE_OVER ? NOBODY : game->match.active;
}

static int journal_size(const struct pairing *pairing)
{
    char path[PATH_SIZE];
    struct stat info;

    return pairing_journal_path(path, pairing->code) && stat(path, &info) == 0 ? (int)info.st_size
                                                                               : 0;
}

static void mark_for_both(const struct pairing *pairing)
{
    for (int slot = 0; slot < PAIRED_SLOTS; slot++)
        pairing_mark(pairing, slot, true);
}

static void tell_of_turn(const struct pairing *pairing, int slot)
{
    events_turn_due(pairing->visitors[slot], pairing->visitors[!slot], pairing->code,
                    pairing->deadline);
}

bool deadlines_begin(struct pairing *pairing, const struct game *game, struct error *error)
{
    pairing->yet_to_fire = pairing->terms.rated ? (1u << PAIRED_SLOTS) - 1 : 0;
    pairing->due = slot_due(game);
    pairing->forfeit = NOBODY;
    pairing->deadline = new_deadline(pairing);
    pairing->journal_size = journal_size(pairing);
    if (!pairing_write(pairing, error))
        return false;
    mark_for_both(pairing);
    if (!pairing->terms.days || pairing->due == CHALLENGER)
        tell_of_turn(pairing, CHALLENGER);
    return true;
}

static bool count(const struct pairing *pairing)
{
    struct pending_result pending = {.kind = pairing->terms.rated ? PENDING_RATED : PENDING_PRIVATE,
                                     .ended = true,
                                     .forfeit = pairing->forfeit,
                                     .is_void = pairing->yet_to_fire};

    memcpy(pending.id, pairing->id, sizeof pending.id);
    memcpy(pending.code, pairing->code, sizeof pending.code);
    memcpy(pending.visitors, pairing->visitors, sizeof pairing->visitors);
    return pairing_journal_path(pending.replay, pairing->code) &&
           counting_count(&pending, DATABASE_BRIEFLY);
}

/* A pairing is left as it was until its result has been counted, so that another try is made. */
void deadlines_follow(struct pairing *pairing, const struct game *game, unsigned present)
{
    int due = slot_due(game);
    bool moved_on = due != pairing->due || game->match.turn != pairing->turn;
    struct error ignored;

    if (!store_path(game) || (!moved_on && journal_size(pairing) == pairing->journal_size))
        return;
    pairing->forfeit = game_lost_on_time(game);
    if (moved_on && due == NOBODY && !count(pairing))
        return;
    pairing->due = due;
    pairing->turn = game->match.turn;
    pairing->journal_size = journal_size(pairing);
    if (moved_on)
        pairing->deadline = new_deadline(pairing);
    pairing_write(pairing, &ignored);
    if (moved_on && due != NOBODY && pairing->terms.days && !(present >> due & 1))
        tell_of_turn(pairing, due);
}

static void drop(const struct pairing *pairing)
{
    pending_forget_closed(pairing->code);
    pairing_remove(pairing);
}

static void time_out(struct pairing *pairing, struct game *game)
{
    struct record loss = {.kind = &resign_record, .slot = slot_due(game), .what = RESIGNED_ON_TIME};
    struct error ignored;

    if (game_apply(game, &loss, &ignored))
        deadlines_follow(pairing, game, 0);
}

struct game *deadlines_resume(struct pairing *pairing, const char *code, struct error *error)
{
    char path[PATH_SIZE];
    struct error notice;
    struct game *game =
        pairing_journal_path(path, code) ? store_resume(path, &notice, error) : NULL;

    if (game && store_path(game) && pairing_read(pairing, code)) {
        store_sync(game);
        deadlines_follow(pairing, game, 0);
        if (calendar_now() < pairing->deadline)
            return game;
        if (pairing->terms.days && game->match.phase != PHASE_OVER)
            time_out(pairing, game);
        else if (pairing->due == slot_due(game))
            drop(pairing);
        if (pairing_exists(code))
            return game;
    }
    game_free(game);
    error_set(error, _("that match cannot be opened just now"));
    return NULL;
}

bool deadlines_settle(struct pairing *pairing)
{
    char code[CODE_SIZE];
    struct error ignored;

    if (calendar_now() < pairing->deadline && journal_size(pairing) == pairing->journal_size)
        return true;
    memcpy(code, pairing->code, sizeof code);
    if (pairing->due == NOBODY && calendar_now() >= pairing->deadline)
        drop(pairing);
    else
        game_free(deadlines_resume(pairing, code, &ignored));
    return pairing_read(pairing, code);
}

/*
 * This file has a time before which no deadline passes. Every deadline is set at least a day ahead,
 * so it stays true for a day, however the pairings change.
 */
static bool next_deadline_path(char path[PATH_SIZE])
{
    struct error ignored;

    return visitor_host_path(path, &ignored, "host/next-deadline");
}

bool deadlines_have_passed(void)
{
    char path[PATH_SIZE];
    struct error ignored;
    long long next;
    size_t size;

    if (!visitor_host_path(path, &ignored, "host/pairings") || access(path, F_OK) != 0)
        return false;

    char *text = next_deadline_path(path) ? file_read(path, CALENDAR_SIZE, &size, &ignored) : NULL;
    bool passed = !text || !text_to_number(text, 0, LLONG_MAX, &next) || next <= calendar_now();
    free(text);
    return passed;
}

/* Settles every pairing, and notes when that is next needed. */
static void sweep(void)
{
    char path[PATH_SIZE], text[CALENDAR_SIZE];
    struct error ignored;
    int64_t now = calendar_now(), next = now + DAY_SECONDS;
    size_t count;
    struct pairing *pairings = pairing_list(NULL, &count);

    for (struct pairing *pairing = pairings; pairing < pairings + count; pairing++)
        if (deadlines_settle(pairing))
            next = clock_sooner(next,
                                pairing->deadline > now ? pairing->deadline : now + RETRY_SECONDS);
    free(pairings);
    text_format(text, sizeof text, "%lld", (long long)next);
    if (next_deadline_path(path))
        file_replace(path, text, strlen(text), &ignored);
}

void deadlines_settle_all(void)
{
    char path[PATH_SIZE];
    struct error ignored;

    if (!deadlines_have_passed() || !visitor_host_path(path, &ignored, "host/deadlines-lock"))
        return;

    int lock = append_file_await(path);
    if (deadlines_have_passed()) /* unless whoever had the lock has seen to it */
        sweep();
    if (lock >= 0)
        close(lock);
}

void deadlines_restart_all(void)
{
    struct error ignored;
    size_t total;
    struct pairing *pairings = pairing_list(NULL, &total);

    for (struct pairing *pairing = pairings; pairing < pairings + total; pairing++) {
        pairing->deadline = new_deadline(pairing);
        pairing_write(pairing, &ignored);
        if (pairing->due == NOBODY)
            count(pairing);
        else
            mark_for_both(pairing);
    }
    free(pairings);
}
