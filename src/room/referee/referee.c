#include "room/referee/referee.h"
#include "format/opponent.h"
#include "game/content.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "os/clock.h"
#include "room/negotiation.h"
#include "room/referee/conduct.h"
#include "room/referee/join.h"
#include "room/referee/lobby.h"
#include "room/referee/peers.h"
#include "room/referee/play.h"
#include "room/referee/seats.h"

#include <stdlib.h>

enum {
    OUTPUT_BATCH = 16 << 10,
    /* Rate limits, in milliseconds: 50 lines a second after 500. */
    LINE_COST = 20,
    LINE_BURST = 500 * LINE_COST,

};

struct referee *referee_new(const struct referee_config *config, int64_t now, struct error *error)
{
    const struct rules *rules = negotiation_rules(config->header, error);

    if (!rules) {
        game_free(config->game);
        return NULL;
    }

    struct referee *referee = xcalloc(1, sizeof *referee);
    header_copy(&referee->header, config->header);
    referee->rules = rules;
    referee->state = config->state;
    referee->hooks = config->hooks;
    referee->pairing_hooks = config->pairing_hooks;
    referee->shown_deadline = CLOCK_NEVER;
    referee->account = config->account;
    referee->gated = config->gated;
    referee->pid = config->pid;
    referee->game = config->game;
    referee->empty_since = now;
    referee->watchers_due = referee->deadline = referee->stopped_at = referee->aim_due =
        CLOCK_NEVER;
    for (int slot = 0; slot < MAX_SEATS; slot++)
        referee->occupancy[slot].left_at = now;
    return referee;
}

static void peer_free(struct peer *peer)
{
    wire_clear(&peer->wire);
    free(peer);
}

void referee_free(struct referee *referee)
{
    for (int i = 0; i < referee->peer_count; i++)
        peer_free(referee->peers[i]);
    if (referee->computers)
        computers_free(referee->computers);
    if (referee->game && referee->game->recorder) /* a last try, if the disk was full */
        referee->game->recorder->catch_up(referee->game->recorder, referee->game);
    game_free(referee->game);
    header_free(&referee->header);
    content_return_rules(referee->rules);
    free(referee);
}

struct game *referee_game(const struct referee *referee)
{
    return referee->game;
}

unsigned referee_awaited(const struct referee *referee)
{
    const struct game *game = referee->game;
    unsigned awaited = 0;

    for (int slot = 0; game && !referee->shut && slot < game->header.seat_count; slot++)
        if (game_due_slots(game) >> slot & 1 && !*game->header.seats[slot].ai &&
            (!referee->occupancy[slot].peer || referee->closing))
            awaited |= 1u << slot;
    return awaited;
}

unsigned referee_present(const struct referee *referee)
{
    unsigned present = 0;

    for (int slot = 0; slot < referee->header.seat_count; slot++)
        present |= (unsigned)(referee->occupancy[slot].peer != NULL) << slot;
    return present;
}

void referee_show_deadline(struct referee *referee, int64_t deadline)
{
    enum { SLACK_MS = 2000 }; /* the calendar is read in whole seconds */

    if (llabs(deadline - referee->shown_deadline) < SLACK_MS)
        return;
    referee->shown_deadline = deadline;
    for (int i = 0; i < referee->peer_count; i++)
        referee->peers[i]->needs_clock = true;
}

bool referee_time_out(struct referee *referee, int slot, int64_t now)
{
    if (referee->started)
        lobby_forfeit(referee, slot, NEWS_OUT_OF_TIME, now);
    return referee->started;
}

void referee_show_rating(struct referee *referee, int slot, int rating, int change)
{
    referee->occupancy[slot].rating = rating;
    referee->occupancy[slot].change = change;
    peers_room_changed(referee);
}

struct referee_faults referee_faults(const struct referee *referee)
{
    return referee->faults;
}

bool referee_dismissed(const struct peer *peer)
{
    return peer->stage == PEER_DISMISSED;
}

/* Frees a connection for a newcomer: one of the newcomer's own user's, if there is one. */
static void dismiss_oldest_handshake(struct referee *referee, uid_t newcomer, int64_t now)
{
    struct peer *oldest = NULL;

    for (int i = 0; i < referee->peer_count; i++) {
        struct peer *peer = referee->peers[i];

        if ((peer->stage == PEER_CONNECTED || peer->stage == PEER_NEGOTIATING) &&
            (!oldest || (oldest->user != newcomer && peer->user == newcomer)))
            oldest = peer;
    }
    if (oldest)
        peer_dismiss(referee, oldest, FAULT_FULL, N_("too many are connecting to the room"), now);
}

struct peer *referee_connect(struct referee *referee, uid_t user, int64_t now)
{
    if (referee->peer_count == REFEREE_MAX_PEERS || referee->closing)
        return NULL;

    struct peer *peer = xcalloc(1, sizeof *peer);
    if (referee->gated && user != referee->account)
        peer_dismiss(referee, peer, FAULT_BARRED,
                     N_("that room is on a public host: come in through the host with ssh"), now);
    else if (referee->peer_count == REFEREE_MAX_PEERS - 1)
        dismiss_oldest_handshake(referee, user, now);
    peer->user = user;
    peer->arrived = now;
    peer->idle_since = CLOCK_NEVER;
    peer->slot = NOBODY;
    referee->peers[referee->peer_count++] = peer;
    return peer;
}

void referee_disconnect(struct referee *referee, struct peer *peer, int64_t now)
{
    int kept = 0;

    peer_dismiss(referee, peer, FAULT_NONE, "", now);
    for (int i = 0; i < referee->peer_count; i++)
        if (referee->peers[i] != peer)
            referee->peers[kept++] = referee->peers[i];
    referee->peer_count = kept;
    peer_free(peer);
}

enum sender { IN_HANDSHAKE, ANY_MEMBER, A_PLAYER, THE_OWNER };

static const struct {
    message_handler *handle;
    enum sender sender;
} handlers[MESSAGE_KINDS] = {
    [MESSAGE_ASK] = {join_ask, IN_HANDSHAKE},       [MESSAGE_VIA] = {join_via, IN_HANDSHAKE},
    [MESSAGE_SHUT] = {conduct_shut, IN_HANDSHAKE},  [MESSAGE_HELLO] = {join_hello, IN_HANDSHAKE},
    [MESSAGE_READY] = {join_ready, IN_HANDSHAKE},   [MESSAGE_SAY] = {conduct_say, ANY_MEMBER},
    [MESSAGE_HASH] = {play_hash, ANY_MEMBER},       [MESSAGE_SHOWN] = {play_shown, ANY_MEMBER},
    [MESSAGE_LEAVE] = {lobby_leave, ANY_MEMBER},    [MESSAGE_DO] = {play_do, A_PLAYER},
    [MESSAGE_AIM] = {play_aim, A_PLAYER},           [MESSAGE_ADJOURN] = {lobby_adjourn, A_PLAYER},
    [MESSAGE_REMATCH] = {lobby_rematch, A_PLAYER},  [MESSAGE_START] = {lobby_start, THE_OWNER},
    [MESSAGE_ARRANGE] = {lobby_arrange, THE_OWNER}, [MESSAGE_TEAM] = {lobby_team, THE_OWNER},
    [MESSAGE_CLOCKS] = {play_clocks, THE_OWNER},    [MESSAGE_PAUSE] = {play_pause, THE_OWNER},
    [MESSAGE_REMOVE] = {conduct_remove, THE_OWNER}, [MESSAGE_LOCK] = {conduct_lock, THE_OWNER},
    [MESSAGE_CONFER] = {conduct_say, A_PLAYER},
};

static void dispatch(struct referee *referee, struct peer *peer, const struct message *message,
                     int64_t now)
{
    enum sender sender = handlers[message->kind].sender;

    if (!handlers[message->kind].handle)
        peer_refuse(peer, message, FAULT_UNKNOWN, N_("the referee does not know that message"));
    else if ((sender == IN_HANDSHAKE) == (peer->stage == PEER_MEMBER))
        peer_dismiss(referee, peer, FAULT_UNEXPECTED, N_("that message is out of order"), now);
    else if ((sender == A_PLAYER || sender == THE_OWNER) && peer->slot == NOBODY)
        peer_refuse(peer, message, FAULT_NO_SEAT, N_("spectators cannot do that"));
    else if (sender == THE_OWNER && peer->slot != seats_owner(referee))
        peer_refuse(peer, message, FAULT_NOT_OWNER, N_("only the host can do that"));
    else
        handlers[message->kind].handle(referee, peer, message, now);
    peer->has_sent = true;
}

/* In the lobby, the owner may send the whole file of an opponent. */
static size_t line_limit(const struct referee *referee, const struct peer *peer)
{
    bool arranges = !referee->game && peer->slot != NOBODY && peer->slot == seats_owner(referee);

    return WIRE_SHORT_LINE + (arranges ? MAX_OPPONENT_BYTES : 0);
}

/* Returns false when there is no whole line left. */
static bool receive_line(struct referee *referee, struct peer *peer, int64_t now)
{
    struct message message;
    struct error error;
    enum wire_result result = wire_take(&peer->wire, line_limit(referee, peer), &message, &error);

    if (result == WIRE_NOTHING)
        return false;
    if (result == WIRE_TOO_LONG)
        peer_dismiss(referee, peer, FAULT_TOO_LONG, error.text, now);
    else if (result == WIRE_MALFORMED)
        peer_dismiss(referee, peer, FAULT_MALFORMED, error.text, now);
    else if (!rate_limit_spend(&peer->lines, LINE_COST, LINE_BURST, now))
        peer_dismiss(referee, peer, FAULT_FLOOD, N_("too many messages"), now);
    else if (queue_size(&peer->wire.out) > 2 * REFEREE_MAX_BACKLOG)
        peer_dismiss(referee, peer, FAULT_NOT_READING, N_("answers are not being read"), now);
    else if (result == WIRE_MESSAGE)
        dispatch(referee, peer, &message, now);
    if (result == WIRE_MESSAGE)
        message_free(&message);
    return true;
}

void referee_receive(struct referee *referee, struct peer *peer, const char *bytes, size_t size,
                     int64_t now)
{
    if (peer->stage == PEER_DISMISSED || referee->closing)
        return;
    peer->idle_since = CLOCK_NEVER;
    queue_add(&peer->wire.in, bytes, size);
    while (peer->stage != PEER_DISMISSED && !referee->closing && receive_line(referee, peer, now))
        continue;
}

static void send_match(const struct referee *referee, struct peer *peer)
{
    const struct game *game = referee->game;
    struct message match = {
        .kind = MESSAGE_MATCH,
        .match = referee->match,
        .from = (int)peer->sent,
        .count = (int)game->record_count,
        .header = peer->sent ? NULL : header_to_json(&game->header, game->rules),
    };

    wire_send(&peer->wire, &match);
    json_decref(match.header);
    peer->needs_match = false;
}

/* Queues the most urgent thing that a member lacks. Returns false if it has everything. */
static bool send_next(struct referee *referee, struct peer *peer, int64_t now)
{
    if (peer->needs_room) {
        struct message room = {.kind = MESSAGE_ROOM};

        lobby_describe(referee, &room.room);
        wire_send(&peer->wire, &room);
        peer->needs_room = false;
    } else if (referee->started && peer->needs_match) {
        send_match(referee, peer);
    } else if (referee->started && peer->sent < referee->game->record_count) {
        wire_send_record(&peer->wire, &referee->game->records[peer->sent++], referee->game->rules);
    } else if (peer->needs_clock) {
        struct message clock = play_clock(referee, now);

        if (referee->shown_deadline != CLOCK_NEVER)
            clock.left = clock_timeout(now, referee->shown_deadline);
        wire_send(&peer->wire, &clock);
        peer->needs_clock = false;
    } else if (peer->needs_aim && referee->aim.kind == MESSAGE_AIM) {
        wire_send(&peer->wire, &referee->aim);
        peer->needs_aim = false;
    } else if (referee->closing) {
        peer_dismiss(referee, peer, referee->closing, referee->close_reason.text, now);
    } else {
        return false;
    }
    return true;
}

struct queue *referee_output(struct referee *referee, struct peer *peer, int64_t now)
{
    while (peer->stage == PEER_MEMBER && queue_size(&peer->wire.out) < OUTPUT_BATCH &&
           send_next(referee, peer, now))
        continue;
    return &peer->wire.out;
}

void referee_announce(struct referee *referee, enum news news, const char *text)
{
    peers_announce(referee, news, text);
}

void referee_adjourn(struct referee *referee, int64_t now)
{
    lobby_close_room(referee, now);
}

bool referee_closing(const struct referee *referee)
{
    return referee->closing;
}

bool referee_was_shut(const struct referee *referee)
{
    return referee->shut;
}

bool referee_finished(const struct referee *referee)
{
    return referee->closing && referee->peer_count == 0;
}

bool referee_is_spent(const struct referee *referee)
{
    return lobby_is_over(referee) && seats_players_here(referee) == 0;
}

/*
 * Whether a peer can only wait: in a lobby, in a pause, as a spectator, or for another's turn. A
 * turn that has days is not worth waiting for.
 */
static bool waits_for_others(const struct referee *referee, const struct peer *peer)
{
    if (peer->stage != PEER_MEMBER || lobby_is_over(referee) || referee->state.days)
        return false;
    return !referee->started || referee->paused || peer->slot == NOBODY ||
           !(game_due_slots(referee->game) >> peer->slot & 1);
}

/* Dismisses a visitor who has been idle for too long. Returns when that will be, if it has not. */
static int64_t tick_idleness(struct referee *referee, struct peer *peer, int64_t now)
{
    if (!peer->idle_limit || waits_for_others(referee, peer)) {
        peer->idle_since = CLOCK_NEVER;
        return CLOCK_NEVER;
    }
    peer->idle_since = clock_sooner(peer->idle_since, now);
    if (now < peer->idle_since + peer->idle_limit)
        return peer->idle_since + peer->idle_limit;
    peer_dismiss(referee, peer, FAULT_IDLE, N_("this host lets nobody be idle so long"), now);
    return CLOCK_NEVER;
}

/* Dismisses those who are out of time, and returns when the next will be. */
static int64_t tick_peers(struct referee *referee, int64_t now)
{
    int64_t next = CLOCK_NEVER;

    for (int i = 0; i < referee->peer_count; i++) {
        struct peer *peer = referee->peers[i];
        int64_t due =
            peer->stage == PEER_MEMBER ? CLOCK_NEVER : peer->arrived + REFEREE_HANDSHAKE_TIME;

        if (referee->closing)
            due = referee->closed_at + (peer->stage == PEER_MEMBER ? REFEREE_FLUSH_TIME : 0);
        if (now < due)
            next = clock_sooner(clock_sooner(next, due), tick_idleness(referee, peer, now));
        else if (referee->closing)
            peer_dismiss(referee, peer, referee->closing, referee->close_reason.text, now);
        else
            peer_dismiss(referee, peer, FAULT_IDLE, N_("the room waited too long for an answer"),
                         now);
    }
    return next;
}

int64_t referee_tick(struct referee *referee, int64_t now)
{
    int64_t next = CLOCK_NEVER;

    if (peers_member_count(referee) == 0) {
        next = referee->empty_since + ROOM_EMPTY_TIME;
        if (now >= next)
            peers_close(referee, FAULT_CLOSED, N_("the room has been empty too long"), now);
    }
    if (now >= referee->watchers_due)
        peers_room_changed(referee);
    if (!referee->closing)
        next = clock_sooner(next, lobby_tick(referee, now));
    if (!referee->closing && referee->started)
        next = clock_sooner(next, play_tick(referee, now));
    return clock_sooner(clock_sooner(next, referee->watchers_due), tick_peers(referee, now));
}
