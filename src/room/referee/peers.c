#include "room/referee/peers.h"

#include "base/text.h"
#include "os/clock.h"

#include <stdio.h>

enum {
    NEWS_COST_MS = 2000,
    NEWS_BURST_MS = 8 * NEWS_COST_MS,
    /* Spectators come and go freely, so their number is sent at most this often. */
    WATCHERS_INTERVAL_MS = 1000,
};

int peers_member_count(const struct referee *referee)
{
    int count = 0;

    for (int i = 0; i < referee->peer_count; i++)
        count += referee->peers[i]->stage == PEER_MEMBER;
    return count;
}

void peers_room_changed(struct referee *referee)
{
    referee->watchers_due = CLOCK_NEVER;
    for (int i = 0; i < referee->peer_count; i++)
        referee->peers[i]->needs_room = true;
}

void peers_state_changed(struct referee *referee)
{
    if (referee->game && referee->hooks.changed)
        referee->hooks.changed(referee->hooks.context, &referee->state, referee->game);
    peers_room_changed(referee);
}

void peers_watchers_changed(struct referee *referee, int64_t now)
{
    referee->watchers_due = clock_sooner(referee->watchers_due, now + WATCHERS_INTERVAL_MS);
}

/*
 * Only chat and news are queued before a peer is ready for them, so one that is behind misses them.
 */
static void send_if_ready(struct peer *peer, const struct message *message)
{
    if (peer && peer->stage == PEER_MEMBER && queue_size(&peer->wire.out) < REFEREE_MAX_BACKLOG)
        wire_send(&peer->wire, message);
}

void peers_broadcast(struct referee *referee, const struct message *message)
{
    for (int i = 0; i < referee->peer_count; i++)
        send_if_ready(referee->peers[i], message);
}

void peers_send_to_seats(struct referee *referee, unsigned slots, const struct message *message)
{
    for (int slot = 0; slot < MAX_SEATS; slot++)
        if (slots >> slot & 1)
            send_if_ready(referee->occupancy[slot].peer, message);
}

static struct message news_message(enum news news, const char *who)
{
    struct message message = {.kind = MESSAGE_SAY};

    text_format(message.text, sizeof message.text, news_sentence(news), who);
    text_format(message.news, sizeof message.news, "%s", news_key(news));
    text_format(message.who, sizeof message.who, "%s", news ? who : "");
    return message;
}

void peers_announce(struct referee *referee, enum news news, const char *who)
{
    struct message message = news_message(news, who);

    peers_broadcast(referee, &message);
}

void peer_tell(struct peer *peer, enum news news, const char *who)
{
    struct message message = news_message(news, who);

    wire_send(&peer->wire, &message);
}

void peers_news(struct referee *referee, int slot, enum news news, int64_t now)
{
    if (rate_limit_spend(&referee->occupancy[slot].news, NEWS_COST_MS, NEWS_BURST_MS, now))
        peers_announce(referee, news, referee->header.seats[slot].name);
}

void peer_refuse(struct peer *peer, const struct message *cause, enum fault fault, const char *text)
{
    struct message refusal = message_error(fault, false, "%s", text);

    refusal.id = cause->id;
    wire_send(&peer->wire, &refusal);
}

static void member_left(struct referee *referee, struct peer *peer, int64_t now)
{
    referee->empty_since = now;
    referee->faults.desyncs += peer->rebuilding && !referee->closing;
    if (referee->closing)
        return;
    if (peer->slot == NOBODY) {
        peers_watchers_changed(referee, now);
        return;
    }

    struct occupancy *occupancy = &referee->occupancy[peer->slot];
    occupancy->peer = NULL;
    occupancy->left_at = now;
    occupancy->wants_adjourn = occupancy->wants_rematch = false;
    peers_news(referee, peer->slot, NEWS_LEFT, now);
    peers_room_changed(referee);
}

void peer_dismiss(struct referee *referee, struct peer *peer, enum fault fault, const char *text,
                  int64_t now)
{
    bool member = peer->stage == PEER_MEMBER;

    if (fault != FAULT_NONE && peer->stage != PEER_DISMISSED) {
        struct message error = message_error(fault, true, "%s", text);

        wire_send(&peer->wire, &error);
    }
    peer->stage = PEER_DISMISSED;
    if (member)
        member_left(referee, peer, now);
}

void peers_close(struct referee *referee, enum fault fault, const char *why, int64_t now)
{
    if (referee->closing)
        return;
    referee->closing = fault;
    referee->closed_at = now;
    error_set(&referee->close_reason, "%s", why);
}
