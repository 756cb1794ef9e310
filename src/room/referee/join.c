#include "room/referee/join.h"

#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "host/visitor.h"
#include "room/negotiation.h"
#include "room/referee/conduct.h"
#include "room/referee/lobby.h"
#include "room/referee/peers.h"
#include "room/referee/seats.h"
#include "room/secret.h"

#include <string.h>

void join_ask(struct referee *referee, struct peer *peer, const struct message *message,
              int64_t now)
{
    struct message answer = {.kind = MESSAGE_ROOM};

    (void)message;
    if (*referee->state.secret) {
        peer_dismiss(referee, peer, FAULT_SECRET, N_("the room is unlisted"), now);
        return;
    }
    lobby_describe(referee, &answer.room);
    wire_send(&peer->wire, &answer);
    peer_dismiss(referee, peer, FAULT_NONE, "", now);
}

/* A gate sends this before anything of its visitor's, so a visitor cannot send it. */
void join_via(struct referee *referee, struct peer *peer, const struct message *message,
              int64_t now)
{
    if (peer->has_sent) {
        peer_dismiss(referee, peer, FAULT_UNEXPECTED, N_("only a gate names its visitor"), now);
        return;
    }
    if (peer->user != referee->account)
        text_format(peer->visitor, sizeof peer->visitor, "%u/", (unsigned)peer->user);
    text_append(peer->visitor, sizeof peer->visitor, "%s", message->visitor);
    peer->idle_limit = message->idle * INT64_C(1000);
}

static int seat_of_token(const struct referee *referee, const char *token)
{
    for (int slot = 0; slot < referee->header.seat_count; slot++)
        if (secret_matches(referee->state.claims[slot].token, token))
            return slot;
    return NOBODY;
}

/* The seat that a visitor has under this name, or under any name if `name` is NULL. */
static int seat_of_visitor(const struct referee *referee, const char *visitor, const char *name)
{
    for (int slot = 0; *visitor && slot < referee->header.seat_count; slot++)
        if (strcmp(referee->state.claims[slot].visitor, visitor) == 0 &&
            (!name || text_same(referee->header.seats[slot].name, name)))
            return slot;
    return NOBODY;
}

/* A seat keeps its name once a match has begun, so a visitor may not take one that has another's.
 */
static bool is_named_for_another(const struct referee *referee, const struct peer *peer, int slot)
{
    return referee->game && referee->hooks.is_anothers_name && *peer->visitor &&
           referee->hooks.is_anothers_name(peer->visitor, referee->header.seats[slot].name);
}

/*
 * The lowest free seat, unless one already bears the name, as in a match resumed without its room
 * state.
 */
static int free_seat(const struct referee *referee, const struct peer *peer)
{
    int found = NOBODY;

    for (int slot = 0; slot < referee->header.seat_count; slot++)
        if (seats_presence(referee, slot) == PRESENCE_OPEN &&
            !is_named_for_another(referee, peer, slot) &&
            (found == NOBODY ||
             (referee->game && text_same(referee->header.seats[slot].name, peer->name))))
            found = slot;
    return found;
}

static bool has_open_seat(const struct referee *referee)
{
    for (int slot = 0; slot < referee->header.seat_count; slot++)
        if (seats_presence(referee, slot) == PRESENCE_OPEN)
            return true;
    return false;
}

static int unless_occupied(const struct referee *referee, int slot)
{
    return slot != NOBODY && referee->occupancy[slot].peer ? NOBODY : slot;
}

static int choose_seat(const struct referee *referee, const struct peer *peer)
{
    const int by_preference[] = {
        seat_of_token(referee, peer->token),
        seat_of_visitor(referee, peer->visitor, peer->name),
        free_seat(referee, peer),
        unless_occupied(referee, seat_of_token(referee, peer->spare)),
        seat_of_visitor(referee, peer->visitor, NULL),
    };

    for (size_t i = 0; i < sizeof by_preference / sizeof *by_preference; i++)
        if (by_preference[i] != NOBODY)
            return by_preference[i];
    return NOBODY;
}

static bool has_seat(const struct referee *referee, const struct peer *peer,
                     const struct message *hello)
{
    return seat_of_token(referee, hello->token) != NOBODY ||
           seat_of_token(referee, hello->spare) != NOBODY ||
           seat_of_visitor(referee, peer->visitor, NULL) != NOBODY;
}

static bool may_enter(const struct referee *referee, const struct peer *peer,
                      const struct message *hello)
{
    return !*referee->state.secret || secret_matches(referee->state.secret, hello->secret) ||
           has_seat(referee, peer, hello);
}

static void mark_as_bot(char name[NAME_SIZE])
{
    char stem[NAME_SIZE - sizeof BOT_MARK " 9"];

    text_format(stem, sizeof stem, "%s", name);
    text_format(name, NAME_SIZE, "%s%s", stem, BOT_MARK);
}

void join_hello(struct referee *referee, struct peer *peer, const struct message *message,
                int64_t now)
{
    struct message terms = negotiation_offer(MESSAGE_TERMS);
    struct error error;

    negotiation_speak(message->language);
    terms.protocol = negotiation_protocol(message, &error);
    negotiation_speak("");
    if (peer->stage != PEER_CONNECTED) {
        peer_dismiss(referee, peer, FAULT_UNEXPECTED, N_("one hello is enough"), now);
    } else if (!terms.protocol) {
        peer_dismiss(referee, peer, FAULT_PROTOCOL, error.text, now);
    } else if (conduct_is_barred(referee, peer)) {
        peer_dismiss(referee, peer, FAULT_BARRED, N_("the room's host has removed you"), now);
    } else if (referee->state.locked && !has_seat(referee, peer, message)) {
        peer_dismiss(referee, peer, FAULT_BARRED, N_("the room is locked"), now);
    } else if (message->bot && referee->state.rated) {
        peer_dismiss(referee, peer, FAULT_BARRED, N_("a bot cannot play a rated duel"), now);
    } else if (!may_enter(referee, peer, message)) {
        peer_refuse(peer, message, FAULT_SECRET,
                    *message->secret ? N_("that is not the secret")
                                     : N_("the room needs its secret"));
    } else {
        peer->stage = PEER_NEGOTIATING;
        peer->watch = message->watch;
        text_format(peer->name, sizeof peer->name, "%s",
                    *message->name ? message->name : GUEST_NAME);
        if (referee->hooks.vet_name && *peer->visitor && peer->user == referee->account)
            referee->hooks.vet_name(peer->visitor, peer->name);
        peer->bot = message->bot && !message->watch;
        if (peer->bot)
            mark_as_bot(peer->name);
        memcpy(peer->language, message->language, sizeof peer->language);
        memcpy(peer->version, message->version, sizeof peer->version);
        memcpy(peer->token, message->token, sizeof peer->token);
        memcpy(peer->spare, message->spare, sizeof peer->spare);
        terms.header = header_to_json(&referee->header, NULL);
        wire_send(&peer->wire, &terms);
        json_decref(terms.header);
    }
}

static bool watcher_fits(const struct referee *referee, const struct peer *newcomer)
{
    int all = 0, alike = 0;

    for (int i = 0; i < referee->peer_count; i++) {
        const struct peer *peer = referee->peers[i];

        if (peer->stage == PEER_MEMBER && peer->slot == NOBODY) {
            all++;
            alike += peer->user == newcomer->user && strcmp(peer->visitor, newcomer->visitor) == 0;
        }
    }
    return all < REFEREE_MAX_WATCHERS &&
           (alike < REFEREE_WATCHERS_EACH ||
            (newcomer->user == referee->account && !*newcomer->visitor));
}

static void take_seat(struct referee *referee, struct peer *peer, int slot, int64_t now)
{
    struct claim *claim = &referee->state.claims[slot];
    struct occupancy *occupancy = &referee->occupancy[slot];
    struct seat *seat = &referee->header.seats[slot];
    bool newcomer = !*claim->token, amended = newcomer;

    if (occupancy->peer) {
        occupancy->peer->slot = NOBODY;
        peer_dismiss(referee, occupancy->peer, FAULT_REPLACED,
                     N_("your seat was taken up from another terminal"), now);
    }
    if (newcomer)
        secret_new_token(claim->token);
    if (!*claim->visitor && *peer->visitor) {
        memcpy(claim->visitor, peer->visitor, sizeof claim->visitor);
        amended = true;
    }
    /* A visitor sits under their own name, whatever the header that opened the room called them. */
    if (!referee->game && (amended || !*seat->name || seat->bot != peer->bot)) {
        seats_set_name(&referee->header, slot, peer->name);
        seat->bot = peer->bot;
    }
    if (referee->state.owner == NOBODY)
        referee->state.owner = slot;
    if (!occupancy->peer) {
        occupancy->came_at = now;
        peers_news(referee, slot, newcomer || (!referee->game && amended) ? NEWS_SEATED : NEWS_BACK,
                   now);
    }
    occupancy->peer = peer;
    occupancy->absent = occupancy->stood_in = false;
    peer->slot = slot;
    if (amended)
        peers_state_changed(referee);
    peers_room_changed(referee);
}

/* A player who is being told the notes of a pairing. */
struct note_listener {
    const struct referee *referee;
    struct peer *peer;
};

static void tell_note(void *context, int slot, int turn, const char *text)
{
    const struct note_listener *listener = context;
    struct message note = {.kind = MESSAGE_SAY, .note = true, .turn = turn};

    memcpy(note.name, listener->referee->header.seats[slot].name, sizeof note.name);
    text_format(note.text, CHAT_SIZE, "%s", text);
    wire_send(&listener->peer->wire, &note);
}

/* The room is described first, so that the client knows which notes are its own. */
static void tell_notes(const struct referee *referee, struct peer *peer)
{
    const struct pairing_hooks *hooks = &referee->pairing_hooks;
    struct message room = {.kind = MESSAGE_ROOM};

    lobby_describe(referee, &room.room);
    wire_send(&peer->wire, &room);
    hooks->recall_notes(hooks->context, peer->slot, tell_note,
                        &(struct note_listener){referee, peer});
}

static void welcome(struct referee *referee, struct peer *peer, const struct message *ready)
{
    struct message answer = {.kind = MESSAGE_WELCOME, .seat = peer->slot};
    size_t count = referee->started ? referee->game->record_count : 0;

    if (peer->slot != NOBODY)
        memcpy(answer.token, referee->state.claims[peer->slot].token, sizeof answer.token);
    memcpy(answer.secret, referee->state.secret, sizeof answer.secret);
    wire_send(&peer->wire, &answer);
    peer->stage = PEER_MEMBER;
    /* The players of a pairing have agreed to its terms, and come in many times. */
    if (referee->state.paired && peer->slot != NOBODY)
        tell_notes(referee, peer);
    else if (room_state_is_public(&referee->state))
        peer_tell(peer, NEWS_PUBLIC, referee->state.code);
    peer->needs_room = peer->needs_match = peer->needs_clock = peer->needs_aim = true;
    peer->hashed = peer->shown = count;
    if (ready->match == referee->match && (size_t)ready->count <= count)
        peer->sent = (size_t)ready->count;
}

static bool has_same_rules(const struct referee *referee, const struct peer *peer,
                           uint32_t fingerprint, struct error *error)
{
    negotiation_speak(peer->language);

    bool same = negotiation_fingerprint(referee->rules, fingerprint, error) ||
                negotiation_advise(error, PACKAGE_VERSION, peer->version);
    negotiation_speak("");
    return same;
}

void join_ready(struct referee *referee, struct peer *peer, const struct message *message,
                int64_t now)
{
    int slot = peer->watch ? NOBODY : choose_seat(referee, peer);
    struct error error;

    if (peer->stage != PEER_NEGOTIATING) {
        peer_dismiss(referee, peer, FAULT_UNEXPECTED, N_("hello comes first"), now);
    } else if (!has_same_rules(referee, peer, message->fingerprint, &error)) {
        peer_dismiss(referee, peer, FAULT_RULES, error.text, now);
    } else if (peer->watch && !watcher_fits(referee, peer)) {
        peer_dismiss(referee, peer, FAULT_FULL, N_("the room has all the spectators it can hold"),
                     now);
    } else if (!peer->watch && slot == NOBODY && has_open_seat(referee)) {
        peer_dismiss(referee, peer, FAULT_FULL,
                     N_("the free seats have other visitors' names, but you can watch"), now);
    } else if (!peer->watch && slot == NOBODY) {
        peer_dismiss(
            referee, peer, FAULT_FULL,
            *peer->spare
                ? N_("the room is full, but you can watch, or move your own seat here with --name")
                : N_("the room is full, but you can watch"),
            now);
    } else if (peer->bot && referee->game && !referee->header.seats[slot].bot) {
        peer_dismiss(referee, peer, FAULT_BARRED,
                     N_("a bot cannot take over a seat in which a person began the match"), now);
    } else {
        if (peer->watch)
            peers_watchers_changed(referee, now);
        else
            take_seat(referee, peer, slot, now);
        welcome(referee, peer, message);
    }
}
