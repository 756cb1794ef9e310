#include "room/referee/hosting.h"

#include "base/text.h"
#include "host/database.h"
#include "host/results/counting.h"
#include "host/results/events.h"
#include "host/results/ratings.h"
#include "host/results/turns.h"
#include "host/visitor.h"
#include "library/listing.h"
#include "os/clock.h"
#include "room/replay_id.h"

#include <string.h>

enum { RETRY_MS = 2000 };

void hosting_init(struct hosting *hosting)
{
    *hosting = (struct hosting){.lock.fd = -1};
}

static void make_pending(struct pending_result *pending, const struct room_state *state,
                         const struct game *game, const char *replay)
{
    memset(pending, 0, sizeof *pending);
    room_replay_id(pending->id, state->code, &game->header);
    pending->kind = state->rated ? PENDING_RATED : state->public ? PENDING_MATCH : PENDING_PRIVATE;
    pending->is_void = state->rated && state->yet_to_fire;
    pending->forfeit = state->forfeited ? state->loser : NOBODY;
    text_format(pending->code, sizeof pending->code, "%s", state->code);
    text_format(pending->replay, sizeof pending->replay, "%s", replay);
    for (int slot = 0; slot < MAX_SEATS; slot++)
        text_format(pending->visitors[slot], LABEL_SIZE, "%s", room_state_visitor(state, slot));
}

static void note_turns(struct hosting *hosting, unsigned awaited, unsigned changed)
{
    for (int slot = 0; slot < MAX_SEATS && !hosting->paired; slot++)
        if (changed >> slot & 1)
            turns_note(hosting->pending.visitors[slot], hosting->pending.code,
                       awaited >> slot & 1 ? hosting->players : NULL);
    hosting->awaited = awaited;
}

void hosting_changed(struct hosting *hosting, const struct room_state *state,
                     const struct game *game, const char *replay)
{
    char players[LISTING_SIZE];
    struct pending_result pending;

    if (!visitor_is_hosted())
        return;
    make_pending(&pending, state, game, replay);
    if (hosting->pending.ended && strcmp(pending.id, hosting->pending.id) == 0)
        return;
    hosting->paired = state->paired;
    /* The seats may have changed, or a room that closed may have left notes. */
    note_turns(hosting, 0, hosting->awaited);
    hosting->pending = pending;
    note_turns(hosting, 0, ~0u);
    listing_players(players, &game->header);
    text_format(hosting->players, sizeof hosting->players, "%s", players);
    if (game->match.phase != PHASE_OVER) {
        pending_keep(&hosting->lock, &hosting->pending);
        return;
    }
    if (hosting->lock.fd < 0 && state->paired) /* it was over before the room opened */
        hosting->pending.ended = true;
    else
        counting_end(&hosting->lock, &hosting->pending, game);
    memcpy(hosting->unsettled, pending.id, sizeof hosting->unsettled);
    hosting->next_try = 0;
}

static void count_faults(struct hosting *hosting, struct referee_faults faults, int patience)
{
    struct error ignored;

    if (faults.resyncs == hosting->counted.resyncs && faults.desyncs == hosting->counted.desyncs)
        return;

    struct database *database = database_open(patience);
    database_begin(database);
    database_count(database, "resyncs", faults.resyncs - hosting->counted.resyncs);
    database_count(database, "desyncs", faults.desyncs - hosting->counted.desyncs);
    if (database_close(database, &ignored))
        hosting->counted = faults;
}

/* Returns false if the ended match has yet to be counted. */
static bool show_ratings(const struct hosting *hosting, struct referee *referee)
{
    struct rating_change changes[2];

    if (hosting->pending.kind != PENDING_RATED ||
        strcmp(hosting->pending.id, hosting->unsettled) != 0)
        return true;
    if (!ratings_look_up(changes, hosting->unsettled))
        return false;
    for (int slot = 0; slot < 2; slot++)
        referee_show_rating(referee, slot, changes[slot].rating, changes[slot].change);
    return true;
}

/* A player gets one event for each absence, however many turns the computer plays for them. */
static void tell_of_turns(struct hosting *hosting, const struct referee *referee)
{
    const struct game *game = referee_game(referee);
    unsigned present = referee_present(referee), due = game ? game_due_slots(game) : 0;
    unsigned unaware = referee_awaited(referee) & ~hosting->aware;

    for (int slot = 0; game && slot < MAX_SEATS && !hosting->paired; slot++)
        if (unaware >> slot & 1)
            events_turn_due(hosting->pending.visitors[slot],
                            game->header.seat_count == 2 ? hosting->pending.visitors[!slot] : "",
                            hosting->pending.code, 0);
    hosting->aware = ((hosting->aware | unaware) & ~present) | (due & present);
}

int64_t hosting_tick(struct hosting *hosting, struct referee *referee, int64_t now)
{
    if (!visitor_is_hosted())
        return CLOCK_NEVER;
    note_turns(hosting, referee_awaited(referee), referee_awaited(referee) ^ hosting->awaited);
    tell_of_turns(hosting, referee);
    count_faults(hosting, referee_faults(referee), 0);
    if (*hosting->unsettled && now >= hosting->next_try) {
        if (counting_settle(hosting->unsettled, DATABASE_BRIEFLY) &&
            show_ratings(hosting, referee)) {
            *hosting->unsettled = '\0';
            return now; /* the ratings are to be sent */
        }
        hosting->next_try = clock_ms() + RETRY_MS;
    }
    return *hosting->unsettled ? hosting->next_try : CLOCK_NEVER;
}

void hosting_end(struct hosting *hosting, struct referee_faults faults, bool shut)
{
    if (!visitor_is_hosted())
        return;
    append_file_close(&hosting->lock);
    if (*hosting->pending.id)
        counting_settle(hosting->pending.id, DATABASE_PATIENTLY);
    if (shut && *hosting->pending.code)
        pending_forget_closed(hosting->pending.code);
    count_faults(hosting, faults, DATABASE_PATIENTLY);
}
