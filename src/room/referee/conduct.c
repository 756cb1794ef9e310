#include "room/referee/conduct.h"

#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "room/referee/lobby.h"
#include "room/referee/peers.h"
#include "room/referee/seats.h"
#include "room/secret.h"

#include <string.h>

/* A rate limit, in ms: a line a second after 8. */
enum { CHAT_COST = 1000, CHAT_BURST = 8 * CHAT_COST };

static void chat_name(char name[NAME_SIZE], const struct referee *referee, const struct peer *peer)
{
    if (peer->slot != NOBODY)
        text_format(name, NAME_SIZE, "%s", referee->header.seats[peer->slot].name);
    else
        text_format(name, NAME_SIZE, "%.*s" SPECTATOR_MARK,
                    (int)text_fit(peer->name, NAME_SIZE / 8), peer->name);
}

/* The bits of the slots that are on one team with `slot`, itself included. */
static unsigned team_of(const struct referee *referee, int slot)
{
    int teams[MAX_SEATS];
    unsigned slots = 0;

    header_teams(&referee->header, teams);
    for (int other = 0; other < referee->header.seat_count; other++)
        slots |= (unsigned)(teams[other] == teams[slot]) << other;
    return slots;
}

void conduct_say(struct referee *referee, struct peer *peer, const struct message *message,
                 int64_t now)
{
    bool seated = peer->slot != NOBODY;
    struct rate_limit *chat =
        seated ? &referee->occupancy[peer->slot].chat : &referee->watchers_chat;
    const struct pairing_hooks *hooks = &referee->pairing_hooks;
    struct message said = {.kind = MESSAGE_SAY};
    struct error error;

    if (!*message->text)
        return;
    if (!rate_limit_spend(chat, CHAT_COST, CHAT_BURST, now)) {
        peer_refuse(peer, message, FAULT_FLOOD, N_("too much chat: wait a moment"));
        return;
    }
    chat_name(said.name, referee, peer);
    text_clean(said.text, CHAT_SIZE, message->text);
    if (message->kind == MESSAGE_CONFER) {
        said.in_team = true;
        peers_send_to_seats(referee, team_of(referee, peer->slot), &said);
        return;
    }
    if (seated && referee->state.paired) {
        said.turn = referee->game->match.turn;
        said.note = hooks->keep_note(hooks->context, peer->slot, said.turn, said.text, &error);
        if (!said.note) {
            error_prefix(&error, _("that is not kept as a note"));
            peer_refuse(peer, message, FAULT_REFUSED, error.text);
        }
    }
    peers_broadcast(referee, &said);
}

/*
 * Names a peer as a visitor, or as another Unix user. Friends on the room's own account cannot be
 * told apart.
 */
static void identify(char identity[LABEL_SIZE], const struct referee *referee,
                     const struct peer *peer)
{
    text_format(identity, LABEL_SIZE, "%s", peer->visitor);
    if (!*identity && peer->user != referee->account)
        text_format(identity, LABEL_SIZE, "%u", (unsigned)peer->user);
}

bool conduct_is_barred(const struct referee *referee, const struct peer *peer)
{
    char identity[LABEL_SIZE];

    identify(identity, referee, peer);
    for (int i = 0; *identity && i < MAX_BARRED; i++)
        if (strcmp(referee->state.barred[i], identity) == 0)
            return true;
    return false;
}

static void bar(struct referee *referee, const struct peer *owner, const char *identity)
{
    char own[LABEL_SIZE];

    identify(own, referee, owner);
    if (!*identity || strcmp(identity, own) == 0)
        return;
    memmove(referee->state.barred[1], referee->state.barred[0],
            (size_t)(MAX_BARRED - 1) * LABEL_SIZE);
    text_format(referee->state.barred[0], LABEL_SIZE, "%s", identity);
}

/* In a match the computer plays on, and the seat gets a token that nobody has. */
static void take_seat_away(struct referee *referee, int slot)
{
    if (!referee->game) {
        seats_vacate(referee, slot);
        return;
    }
    referee->state.claims[slot] = (struct claim){0};
    secret_new_token(referee->state.claims[slot].token);
    referee->occupancy[slot].absent = referee->occupancy[slot].stood_in = true;
}

void conduct_remove(struct referee *referee, struct peer *peer, const struct message *message,
                    int64_t now)
{
    char name[NAME_SIZE], identity[LABEL_SIZE];
    bool found = false;

    for (int i = 0; i < referee->peer_count; i++) {
        struct peer *other = referee->peers[i];

        if (other == peer || other->stage != PEER_MEMBER)
            continue;
        chat_name(name, referee, other);
        if (!text_same(name, message->name))
            continue;
        identify(identity, referee, other);
        bar(referee, peer, identity);
        peer_dismiss(referee, other, FAULT_REMOVED, N_("the room's host has removed you"), now);
        found = true;
    }
    for (int slot = 0; slot < referee->header.seat_count; slot++) {
        if (slot == peer->slot || !*referee->state.claims[slot].token ||
            !text_same(referee->header.seats[slot].name, message->name))
            continue;
        bar(referee, peer, referee->state.claims[slot].visitor);
        take_seat_away(referee, slot);
        found = true;
    }
    if (!found) {
        peer_refuse(peer, message, FAULT_REFUSED, N_("nobody else here has that name"));
        return;
    }
    peers_announce(referee, NEWS_REMOVED, message->name);
    peers_state_changed(referee);
}

void conduct_lock(struct referee *referee, struct peer *peer, const struct message *message,
                  int64_t now)
{
    if (referee->state.locked == message->locked)
        return;
    referee->state.locked = message->locked;
    peers_news(referee, peer->slot, message->locked ? NEWS_LOCKED : NEWS_UNLOCKED, now);
    peers_state_changed(referee);
}

/* A rated duel and a challenge end only by their own rules, whoever opened their room. */
static void close_for_visitor(struct referee *referee, struct peer *peer, int64_t now)
{
    if (strcmp(peer->visitor, referee->state.opener) != 0)
        peer_dismiss(referee, peer, FAULT_REFUSED, N_("only whoever opened a room can close it"),
                     now);
    else if (referee->state.paired ||
             (referee->state.rated && referee->game && !lobby_is_over(referee)))
        peer_dismiss(referee, peer, FAULT_REFUSED,
                     N_("that duel cannot be closed, but you can resign it"), now);
    else
        lobby_close_room(referee, now);
}

/* A gate names its visitor first, so a visitor cannot pass for the room's account. */
void conduct_shut(struct referee *referee, struct peer *peer, const struct message *message,
                  int64_t now)
{
    (void)message;
    if (*peer->visitor) {
        close_for_visitor(referee, peer, now);
    } else if (peer->has_sent || peer->user != referee->account) {
        peer_dismiss(referee, peer, FAULT_REFUSED, N_("only the room's own account can shut it"),
                     now);
    } else {
        referee->shut = true;
        peers_close(referee, FAULT_CLOSED, N_("the host's operator has closed the room"), now);
    }
}
