#include "room/referee/pairing_room.h"

#include "base/translate.h"
#include "host/results/deadlines.h"
#include "host/visitor.h"
#include "os/calendar.h"
#include "os/clock.h"
#include "room/challenges/challenges.h"
#include "room/challenges/notes.h"
#include "room/secret.h"
#include "room/transport/directory.h"

#include <poll.h>
#include <string.h>

enum {
    /* How long to wait for another process to let go of the journal, and how often to look. */
    PATIENCE_MS = 5000,
    LOOK_MS = 10,
    RECOUNT_MS = 2000,   /* between tries at counting a result */
    CALENDAR_MS = 60000, /* between looks at the calendar, which may jump */
    RECALLED_NOTES = 12, /* the latest, which a player is told on coming in */
};

static bool keep_note(void *context, int slot, int turn, const char *text, struct error *error)
{
    return notes_add(context, slot, turn, text, error);
}

static void recall_notes(void *context, int slot, note_teller *tell, void *listener)
{
    const struct pairing *pairing = context;
    struct error ignored;
    json_t *notes = notes_list(pairing->id, pairing->visitors[slot], &ignored), *note;
    size_t i;

    json_array_foreach (notes, i, note) {
        const char *text;
        int own, turn;

        if (i + RECALLED_NOTES >= json_array_size(notes) &&
            json_unpack(note, "{sb si ss}", "own", &own, "turn", &turn, "text", &text) == 0)
            tell(listener, own ? slot : !slot, turn, text);
    }
    json_decref(notes);
}

static bool offer_rematch(void *context, int slot, char code[CODE_SIZE], struct error *error)
{
    const struct pairing *pairing = context;

    return challenges_offer(pairing->visitors[slot], pairing->visitors[!slot], pairing->terms, code,
                            error);
}

/* Another referee may be opening or closing the room, or a visit be looking at its deadline. */
static struct game *await_journal(struct pairing *pairing, const char *code, bool *is_open,
                                  struct error *error)
{
    int64_t deadline = clock_ms() + PATIENCE_MS;
    struct game *game = NULL;

    while (!(*is_open = directory_is_open(code)) &&
           !(game = deadlines_resume(pairing, code, error)) && pairing_exists(code) &&
           clock_ms() < deadline)
        poll(NULL, 0, LOOK_MS);
    return game;
}

bool pairing_room_open(struct pairing_room *room, const char *code, struct referee_config *config,
                       bool *is_open, struct error *error)
{
    struct pairing *pairing = &room->pairing;
    struct room_state *state = &config->state;

    error_set(error, _("that match cannot be opened just now"));
    if (!visitor_is_hosted() || !secret_read_code(state->code, code, error) ||
        !(config->game = await_journal(pairing, state->code, is_open, error)))
        return false;
    game_spare_memory(config->game);
    room->followed = config->game->record_count;
    state->paired = true;
    state->rated = pairing->terms.rated;
    state->days = pairing->terms.days;
    state->yet_to_fire = pairing->yet_to_fire;
    for (int slot = 0; slot < PAIRED_SLOTS; slot++) {
        secret_new_token(state->claims[slot].token);
        memcpy(state->claims[slot].visitor, pairing->visitors[slot], LABEL_SIZE);
    }
    config->pairing_hooks = (struct pairing_hooks){keep_note, recall_notes, offer_rematch, pairing};
    return true;
}

void pairing_room_changed(struct pairing_room *room, const struct room_state *state)
{
    struct pairing *pairing = &room->pairing;
    struct error ignored;

    if (!*pairing->code || state->yet_to_fire == pairing->yet_to_fire)
        return;
    pairing->yet_to_fire = state->yet_to_fire;
    pairing_write(pairing, &ignored);
}

static void note_who_saw_end(struct pairing_room *room, unsigned present)
{
    for (int slot = 0; slot < PAIRED_SLOTS; slot++)
        if ((present & ~room->seen_end) >> slot & 1)
            pairing_mark(&room->pairing, slot, false);
    room->seen_end |= present;
}

int64_t pairing_room_tick(struct pairing_room *room, struct referee *referee, int64_t now)
{
    struct pairing *pairing = &room->pairing;
    const struct game *game = referee_game(referee);

    if (!*pairing->code)
        return CLOCK_NEVER;

    bool over = game->match.phase == PHASE_OVER;
    if (game->record_count != room->followed || (over && pairing->due != NOBODY))
        deadlines_follow(pairing, game, referee_present(referee));
    room->followed = game->record_count;
    if (over) {
        note_who_saw_end(room, referee_present(referee));
        referee_show_deadline(referee, CLOCK_NEVER);
        return pairing->due == NOBODY ? CLOCK_NEVER : now + RECOUNT_MS;
    }
    if (!pairing->terms.days || referee_closing(referee))
        return CLOCK_NEVER;

    int64_t left = (int64_t)(pairing->deadline - calendar_now()) * 1000;
    referee_show_deadline(referee, now + left);
    if (left <= 0 && referee_time_out(referee, pairing->due, now))
        return now;
    return now + (left > 0 ? clock_sooner(left, CALENDAR_MS) : CALENDAR_MS);
}
