/* The referee's peers: what they may send, and what they are sent. */
#include "room/referee/referee_private.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "room/negotiation.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    OUTPUT_BATCH = 16 << 10,
    /* Allowances, in milliseconds: 50 lines a second after 500, and so on. */
    LINE_COST = 20,
    LINE_BURST = 500 * LINE_COST,
    CHAT_COST = 1000,
    CHAT_BURST = 8 * CHAT_COST,
    NEWS_COST = 2000,
    NEWS_BURST = 8 * NEWS_COST,
};

struct referee *referee_new(const struct referee_plan *plan, int64_t now, struct error *error)
{
    struct rules *rules = negotiation_rules(plan->header, error);

    if (!rules) {
        game_free(plan->game);
        return NULL;
    }

    struct referee *referee = xcalloc(1, sizeof *referee);
    header_copy(&referee->header, plan->header);
    referee->rules = rules;
    referee->state = plan->state;
    referee->clerk = plan->clerk;
    referee->owner = plan->owner;
    referee->pid = plan->pid;
    referee->game = plan->game;
    referee->empty_since = now;
    referee->gallery_due = referee->deadline = referee->stopped_at = referee->aim_due = CLOCK_NEVER;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        referee->chairs[slot].left_at = now;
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
    if (referee->bots)
        bots_free(referee->bots);
    game_free(referee->game);
    header_free(&referee->header);
    free(referee->rules);
    free(referee);
}

struct game *referee_game(const struct referee *referee)
{
    return referee->game;
}

bool allowance_spend(struct allowance *allowance, int cost_ms, int burst_ms, int64_t now)
{
    int64_t clear_at = (allowance->clear_at > now ? allowance->clear_at : now) + cost_ms;

    if (clear_at - now > burst_ms)
        return false;
    allowance->clear_at = clear_at;
    return true;
}

void peer_refuse(struct peer *peer, const struct message *cause, enum fault fault, const char *text)
{
    struct message refusal = message_error(fault, false, "%s", text);

    refusal.id = cause->id;
    wire_send(&peer->wire, &refusal);
}

void peer_dismiss(struct referee *referee, struct peer *peer, enum fault fault, const char *text,
                  int64_t now)
{
    bool member = peer->standing == MEMBER;

    if (fault != FAULT_NONE && peer->standing != DISMISSED) {
        struct message parting = message_error(fault, true, "%s", text);

        wire_send(&peer->wire, &parting);
    }
    peer->standing = DISMISSED;
    if (member)
        join_depart(referee, peer, now);
}

bool referee_dismissed(const struct peer *peer)
{
    return peer->standing == DISMISSED;
}

int referee_members(const struct referee *referee)
{
    int count = 0;

    for (int i = 0; i < referee->peer_count; i++)
        count += referee->peers[i]->standing == MEMBER;
    return count;
}

/* Keeps the door clear, at the cost of whoever crowds it if that can be told. */
static void dismiss_a_stranger(struct referee *referee, uid_t newcomer, int64_t now)
{
    struct peer *oldest = NULL;

    for (int i = 0; i < referee->peer_count; i++) {
        struct peer *peer = referee->peers[i];

        if (peer->standing < MEMBER &&
            (!oldest || (oldest->user != newcomer && peer->user == newcomer)))
            oldest = peer;
    }
    if (oldest)
        peer_dismiss(referee, oldest, FAULT_FULL, "too many are at the room's door", now);
}

struct peer *referee_connect(struct referee *referee, uid_t user, int64_t now)
{
    if (referee->peer_count == REFEREE_MAX_PEERS || referee->closing)
        return NULL;
    if (referee->peer_count == REFEREE_MAX_PEERS - 1)
        dismiss_a_stranger(referee, user, now);

    struct peer *peer = xcalloc(1, sizeof *peer);
    peer->user = user;
    peer->arrived = now;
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

void referee_room_changed(struct referee *referee)
{
    referee->gallery_due = CLOCK_NEVER;
    for (int i = 0; i < referee->peer_count; i++)
        referee->peers[i]->needs_room = true;
}

void referee_room_state_changed(struct referee *referee)
{
    if (referee->game && referee->clerk.changed)
        referee->clerk.changed(referee->clerk.context, &referee->state, referee->game);
    referee_room_changed(referee);
}

/* Talk is all that is ever queued unasked, and a peer that is behind goes without it. */
static void broadcast(struct referee *referee, const struct message *message)
{
    for (int i = 0; i < referee->peer_count; i++) {
        struct peer *peer = referee->peers[i];

        if (peer->standing == MEMBER && queue_size(&peer->wire.out) < REFEREE_MAX_BACKLOG)
            wire_send(&peer->wire, message);
    }
}

void referee_announce(struct referee *referee, const char *format, ...)
{
    struct message news = {.kind = MESSAGE_SAY};
    va_list args;

    va_start(args, format);
    vsnprintf(news.text, sizeof news.text, format, args);
    va_end(args);
    broadcast(referee, &news);
}

void referee_news(struct referee *referee, int slot, const char *deed, int64_t now)
{
    if (allowance_spend(&referee->chairs[slot].news, NEWS_COST, NEWS_BURST, now))
        referee_announce(referee, "%s %s", referee->header.seats[slot].name, deed);
}

static void on_say(struct referee *referee, struct peer *peer, const struct message *message,
                   int64_t now)
{
    bool seated = peer->slot != NOBODY;
    struct allowance *chat = seated ? &referee->chairs[peer->slot].chat : &referee->gallery_chat;
    struct message said = {.kind = MESSAGE_SAY};

    if (!*message->text)
        return;
    if (!allowance_spend(chat, CHAT_COST, CHAT_BURST, now)) {
        peer_refuse(peer, message, FAULT_FLOOD, "too much chat: wait a moment");
        return;
    }
    if (seated)
        text_format(said.name, sizeof said.name, "%s", referee->header.seats[peer->slot].name);
    else
        text_format(said.name, sizeof said.name, "%.*s (watching)",
                    (int)text_fit(peer->name, NAME_SIZE / 8), peer->name);
    text_clean(said.text, CHAT_SIZE, message->text);
    broadcast(referee, &said);
}

enum sender { AT_THE_DOOR, ANY_MEMBER, A_PLAYER, THE_HOST };

static const struct {
    handler *handle;
    enum sender sender;
} handlers[MESSAGE_KINDS] = {
    [MESSAGE_ASK] = {join_ask, AT_THE_DOOR},
    [MESSAGE_VIA] = {join_via, AT_THE_DOOR},
    [MESSAGE_HELLO] = {join_hello, AT_THE_DOOR},
    [MESSAGE_READY] = {join_ready, AT_THE_DOOR},
    [MESSAGE_SAY] = {on_say, ANY_MEMBER},
    [MESSAGE_HASH] = {play_hash, ANY_MEMBER},
    [MESSAGE_SHOWN] = {play_shown, ANY_MEMBER},
    [MESSAGE_LEAVE] = {lobby_leave, ANY_MEMBER},
    [MESSAGE_DO] = {play_do, A_PLAYER},
    [MESSAGE_AIM] = {play_aim, A_PLAYER},
    [MESSAGE_ADJOURN] = {lobby_adjourn, A_PLAYER},
    [MESSAGE_REMATCH] = {lobby_rematch, A_PLAYER},
    [MESSAGE_START] = {lobby_start, THE_HOST},
    [MESSAGE_ARRANGE] = {lobby_arrange, THE_HOST},
    [MESSAGE_TEAM] = {lobby_team, THE_HOST},
    [MESSAGE_CLOCKS] = {play_clocks, THE_HOST},
    [MESSAGE_PAUSE] = {play_pause, THE_HOST},
};

static void dispatch(struct referee *referee, struct peer *peer, const struct message *message,
                     int64_t now)
{
    enum sender sender = handlers[message->kind].sender;

    if (!handlers[message->kind].handle)
        peer_refuse(peer, message, FAULT_UNKNOWN, "the referee does not know that message");
    else if ((sender == AT_THE_DOOR) == (peer->standing == MEMBER))
        peer_dismiss(referee, peer, FAULT_UNEXPECTED, "that message is out of order", now);
    else if (sender >= A_PLAYER && peer->slot == NOBODY)
        peer_refuse(peer, message, FAULT_NO_SEAT, "spectators cannot do that");
    else if (sender == THE_HOST && peer->slot != lobby_host(referee))
        peer_refuse(peer, message, FAULT_NOT_HOST, "only the host can do that");
    else
        handlers[message->kind].handle(referee, peer, message, now);
    peer->has_spoken = true;
}

/* Returns false when there is no whole line left. */
static bool receive_line(struct referee *referee, struct peer *peer, int64_t now)
{
    struct message message;
    struct error error;
    enum wire_result result = wire_take(&peer->wire, WIRE_SHORT_LINE, &message, &error);

    if (result == WIRE_NOTHING)
        return false;
    if (result == WIRE_TOO_LONG)
        peer_dismiss(referee, peer, FAULT_TOO_LONG, error.text, now);
    else if (result == WIRE_MALFORMED)
        peer_dismiss(referee, peer, FAULT_MALFORMED, error.text, now);
    else if (!allowance_spend(&peer->talk, LINE_COST, LINE_BURST, now))
        peer_dismiss(referee, peer, FAULT_FLOOD, "too many messages", now);
    else if (queue_size(&peer->wire.out) > 2 * REFEREE_MAX_BACKLOG)
        peer_dismiss(referee, peer, FAULT_NOT_READING, "answers are not being read", now);
    else if (result == WIRE_MESSAGE)
        dispatch(referee, peer, &message, now);
    if (result == WIRE_MESSAGE)
        message_free(&message);
    return true;
}

void referee_receive(struct referee *referee, struct peer *peer, const char *bytes, size_t size,
                     int64_t now)
{
    if (peer->standing == DISMISSED || referee->closing)
        return;
    queue_add(&peer->wire.in, bytes, size);
    while (peer->standing != DISMISSED && !referee->closing && receive_line(referee, peer, now))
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

/* Queues the most pressing thing that a member lacks. Returns false if it has everything. */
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

        wire_send(&peer->wire, &clock);
        peer->needs_clock = false;
    } else if (peer->needs_aim && referee->aim.kind == MESSAGE_AIM) {
        wire_send(&peer->wire, &referee->aim);
        peer->needs_aim = false;
    } else if (referee->closing) {
        peer_dismiss(referee, peer, referee->closing, referee->parting.text, now);
    } else {
        return false;
    }
    return true;
}

struct queue *referee_output(struct referee *referee, struct peer *peer, int64_t now)
{
    while (peer->standing == MEMBER && queue_size(&peer->wire.out) < OUTPUT_BATCH &&
           send_next(referee, peer, now))
        continue;
    return &peer->wire.out;
}

void referee_close(struct referee *referee, enum fault fault, const char *why, int64_t now)
{
    if (referee->closing)
        return;
    referee->closing = fault;
    referee->closed_at = now;
    error_set(&referee->parting, "%s", why);
}

void referee_adjourn(struct referee *referee, int64_t now)
{
    if (referee->game && referee->game->match.phase != PHASE_OVER)
        referee_close(referee, FAULT_ADJOURNED, "the match is adjourned", now);
    else
        referee_close(referee, FAULT_CLOSED, "the room was closed", now);
}

bool referee_closing(const struct referee *referee)
{
    return referee->closing;
}

bool referee_finished(const struct referee *referee)
{
    return referee->closing && referee->peer_count == 0;
}

/* Sends away those who are out of time, and returns when the next will be. */
static int64_t tick_peers(struct referee *referee, int64_t now)
{
    int64_t next = CLOCK_NEVER;

    for (int i = 0; i < referee->peer_count; i++) {
        struct peer *peer = referee->peers[i];
        int64_t due =
            peer->standing == MEMBER ? CLOCK_NEVER : peer->arrived + REFEREE_HANDSHAKE_TIME;

        if (referee->closing)
            due = referee->closed_at + (peer->standing == MEMBER ? REFEREE_PARTING_TIME : 0);
        if (now < due)
            next = clock_sooner(next, due);
        else if (referee->closing)
            peer_dismiss(referee, peer, referee->closing, referee->parting.text, now);
        else
            peer_dismiss(referee, peer, FAULT_IDLE, "the room waited too long for an answer", now);
    }
    return next;
}

int64_t referee_tick(struct referee *referee, int64_t now)
{
    int64_t next = CLOCK_NEVER;

    if (referee_members(referee) == 0) {
        next = referee->empty_since + REFEREE_EMPTY_TIME;
        if (now >= next)
            referee_close(referee, FAULT_CLOSED, "the room has been empty too long", now);
    }
    if (now >= referee->gallery_due)
        referee_room_changed(referee);
    if (!referee->closing)
        next = clock_sooner(next, lobby_tick(referee, now));
    if (!referee->closing && referee->started)
        next = clock_sooner(next, play_tick(referee, now));
    return clock_sooner(clock_sooner(next, referee->gallery_due), tick_peers(referee, now));
}
