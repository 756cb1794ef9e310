/* The seats, and what a room decides: to start, to adjourn, to play again. */
#include "room/referee/referee_private.h"

#include "base/text.h"
#include "format/builtin.h"
#include "format/opponent.h"
#include "game/roster.h"
#include "os/clock.h"
#include "os/entropy.h"

#include <string.h>

enum presence lobby_presence(const struct referee *referee, int slot)
{
    const struct chair *chair = &referee->chairs[slot];

    if (*referee->header.seats[slot].ai)
        return PRESENCE_COMPUTER;
    if (!*referee->state.claims[slot].token)
        return PRESENCE_OPEN;
    if (chair->peer)
        return PRESENCE_HERE;
    return chair->absent && referee->started ? PRESENCE_STAND_IN : PRESENCE_AWAY;
}

static int count_seats(const struct referee *referee, enum presence presence)
{
    int count = 0;

    for (int slot = 0; slot < referee->header.seat_count; slot++)
        count += lobby_presence(referee, slot) == presence;
    return count;
}

int lobby_players_here(const struct referee *referee)
{
    return count_seats(referee, PRESENCE_HERE);
}

/* While the host is absent the lowest seat that is here acts for them, so no room is ever stuck. */
int lobby_host(const struct referee *referee)
{
    int host = referee->state.host;

    if (host != NOBODY && !referee->chairs[host].absent)
        return host;
    for (int slot = 0; slot < referee->header.seat_count; slot++)
        if (referee->chairs[slot].peer)
            return slot;
    return host;
}

static bool is_over(const struct referee *referee)
{
    return referee->started && referee->game->match.phase == PHASE_OVER;
}

static const char *map_name(const struct referee *referee)
{
    if (referee->game)
        return referee->game->header.map;
    if (*referee->header.map)
        return referee->header.map;
    return *referee->rules->landscape ? referee->rules->landscape
                                      : landscape_pick(referee->header.map_seed)->name;
}

void lobby_describe(const struct referee *referee, struct room *room)
{
    const struct header *header = &referee->header;

    *room = (struct room){
        .pid = referee->pid,
        .phase = is_over(referee)   ? ROOM_OVER
                 : referee->started ? ROOM_PLAYING
                                    : ROOM_LOBBY,
        .resumed = referee->game && !referee->started,
        .unlisted = *referee->state.secret,
        .rounds = header->rounds,
        .round = referee->game ? referee->game->match.round : 0,
        .no_shop = header->no_shop,
        .charge_only = header->charge_only,
        .aim_time = referee->state.aim_time,
        .shop_time = referee->state.shop_time,
        .host = lobby_host(referee),
        .watchers = referee_members(referee) - lobby_players_here(referee),
        .seat_count = header->seat_count,
    };
    memcpy(room->code, referee->state.code, sizeof room->code);
    memcpy(room->rules, referee->rules->name, sizeof room->rules);
    text_format(room->map, sizeof room->map, "%s", map_name(referee));
    for (int slot = 0; slot < header->seat_count; slot++) {
        struct room_seat *seat = &room->seats[slot];

        memcpy(seat->name, header->seats[slot].name, sizeof seat->name);
        memcpy(seat->ai, header->seats[slot].ai, sizeof seat->ai);
        seat->team = header->seats[slot].team;
        seat->presence = (int)lobby_presence(referee, slot);
    }
}

static bool name_is_taken(const struct header *header, int slot)
{
    for (int other = 0; other < header->seat_count; other++)
        if (other != slot && strcmp(header->seats[other].name, header->seats[slot].name) == 0)
            return true;
    return false;
}

/* Whoever came first keeps the plain name. */
void lobby_name_seat(struct header *header, int slot, const char *name)
{
    char stem[NAME_SIZE - 2];

    text_format(stem, sizeof stem, "%s", name);
    text_format(header->seats[slot].name, NAME_SIZE, "%s", name);
    for (int number = 2; name_is_taken(header, slot); number++)
        text_format(header->seats[slot].name, NAME_SIZE, "%s %d", stem, number);
}

static void vacate(struct referee *referee, int slot)
{
    struct seat *seat = &referee->header.seats[slot];

    json_decref(seat->tree);
    *seat = (struct seat){.team = seat->team};
    referee->state.claims[slot] = (struct claim){0};
    if (referee->state.host == slot)
        referee->state.host = NOBODY;
    if (referee->state.host == NOBODY)
        referee->state.host = lobby_host(referee);
    referee_room_changed(referee);
}

static void move_seat(struct referee *referee, int from, int to)
{
    struct peer *peer = referee->chairs[from].peer;

    referee->header.seats[to] = referee->header.seats[from];
    referee->state.claims[to] = referee->state.claims[from];
    referee->chairs[to] = referee->chairs[from];
    referee->header.seats[from] = (struct seat){0};
    referee->state.claims[from] = (struct claim){0};
    referee->chairs[from] = (struct chair){0};
    if (referee->state.host == from)
        referee->state.host = to;
    if (peer) {
        struct message moved = {.kind = MESSAGE_WELCOME, .seat = to};

        peer->slot = to;
        wire_send(&peer->wire, &moved);
    }
}

static void remove_open_seats(struct referee *referee)
{
    int kept = 0;

    for (int slot = 0; slot < referee->header.seat_count; slot++) {
        if (lobby_presence(referee, slot) == PRESENCE_OPEN)
            continue;
        if (slot != kept)
            move_seat(referee, slot, kept);
        kept++;
    }
    referee->header.seat_count = kept;
}

/* Why those who are seated could not play each other, or NULL. */
static const char *obstacle(const struct referee *referee)
{
    struct header seated = {0};

    for (int slot = 0; slot < referee->header.seat_count; slot++)
        if (lobby_presence(referee, slot) != PRESENCE_OPEN)
            seated.seats[seated.seat_count++].team = referee->header.seats[slot].team;
    if (seated.seat_count < MIN_PLAYERS)
        return "it takes two to play: wait for a friend, or seat the computer";
    return roster_has_sides(&seated) ? NULL : "it takes at least two teams";
}

static void deal(struct referee *referee, int64_t now)
{
    struct error error;

    header_name_everyone(&referee->header);
    header_set_date(&referee->header, time(NULL));

    struct game *game = game_new(&referee->header, &error);
    if (!game) {
        referee_close(referee, FAULT_CLOSED, error.text, now);
        return;
    }
    game_free(referee->game);
    referee->game = game;
    if (referee->clerk.begun)
        referee->clerk.begun(referee->clerk.context, &referee->state, game);
    play_begin(referee, now);
}

static void start(struct referee *referee, int64_t now)
{
    if (referee->game) {
        play_begin(referee, now);
    } else {
        remove_open_seats(referee);
        deal(referee, now);
    }
}

void lobby_start(struct referee *referee, struct peer *peer, const struct message *message,
                 int64_t now)
{
    if (referee->started)
        peer_refuse(peer, message, FAULT_REFUSED, "the match has begun");
    else if (!referee->game && obstacle(referee))
        peer_refuse(peer, message, FAULT_REFUSED, obstacle(referee));
    else
        start(referee, now);
}

static void seat_computer(struct header *header, int slot, const char *ai)
{
    struct seat *seat = &header->seats[slot];
    struct tree *tree = opponent_builtin(ai);

    text_format(seat->ai, sizeof seat->ai, "%s", ai);
    lobby_name_seat(header, slot, opponent_title(tree));
    opponent_free(tree);
}

static bool may_rearrange(const struct referee *referee, struct peer *peer,
                          const struct message *message)
{
    if (!referee->game && message->seat != NOBODY && message->seat < referee->header.seat_count)
        return true;
    peer_refuse(peer, message, FAULT_REFUSED,
                referee->game ? "the seats are settled" : "there is no such seat");
    return false;
}

void lobby_team(struct referee *referee, struct peer *peer, const struct message *message,
                int64_t now)
{
    (void)now;
    if (may_rearrange(referee, peer, message)) {
        referee->header.seats[message->seat].team = message->team;
        referee_room_changed(referee);
    }
}

void lobby_arrange(struct referee *referee, struct peer *peer, const struct message *message,
                   int64_t now)
{
    const struct builtin *opponent = builtin_find("ai", message->ai);
    int slot = message->seat;

    (void)now;
    if (!may_rearrange(referee, peer, message))
        return;
    if (referee->chairs[slot].peer) {
        peer_refuse(peer, message, FAULT_REFUSED, "somebody is sitting there");
    } else if (*message->ai && !opponent) {
        peer_refuse(peer, message, FAULT_REFUSED, "there is no such computer player");
    } else {
        vacate(referee, slot);
        if (opponent)
            seat_computer(&referee->header, slot, opponent->name);
    }
}

/* Only a lobby's seat can be given up. Later it waits for its owner, come what may. */
void lobby_leave(struct referee *referee, struct peer *peer, const struct message *message,
                 int64_t now)
{
    (void)message;
    peer_dismiss(referee, peer, FAULT_NONE, "", now);
    if (peer->slot != NOBODY && !referee->game)
        vacate(referee, peer->slot);
}

void lobby_adjourn(struct referee *referee, struct peer *peer, const struct message *message,
                   int64_t now)
{
    int votes = 0;

    (void)message;
    referee->chairs[peer->slot].wants_adjourn = true;
    for (int slot = 0; slot < referee->header.seat_count; slot++)
        votes += referee->chairs[slot].wants_adjourn;

    int people = lobby_players_here(referee) + count_seats(referee, PRESENCE_AWAY);
    if (peer->slot != lobby_host(referee) && 2 * votes <= people)
        referee_news(referee, peer->slot, "asks to adjourn", now);
    else
        referee_adjourn(referee, now);
}

void lobby_rematch(struct referee *referee, struct peer *peer, const struct message *message,
                   int64_t now)
{
    if (!is_over(referee)) {
        peer_refuse(peer, message, FAULT_REFUSED, "the match is not over");
    } else if (!referee->chairs[peer->slot].wants_rematch) {
        referee->chairs[peer->slot].wants_rematch = true;
        referee_news(referee, peer->slot, "wants a rematch", now);
    }
}

static bool all_want_rematch(const struct referee *referee)
{
    int votes = 0;

    for (int slot = 0; slot < referee->header.seat_count; slot++)
        votes += referee->chairs[slot].wants_rematch;
    return votes > 0 && votes == lobby_players_here(referee);
}

/* A new room starts once its seats are taken; a resumed one waits until all their owners are in. */
static bool is_full(const struct referee *referee)
{
    if (count_seats(referee, PRESENCE_OPEN) > 0 || referee_members(referee) == 0)
        return false;
    return referee->game ? count_seats(referee, PRESENCE_AWAY) == 0 : !obstacle(referee);
}

static int64_t mark_absences(struct referee *referee, int64_t now)
{
    int64_t next = CLOCK_NEVER;

    for (int slot = 0; slot < referee->header.seat_count; slot++) {
        struct chair *chair = &referee->chairs[slot];

        if (chair->peer || chair->absent || *referee->header.seats[slot].ai)
            continue;
        if (now < chair->left_at + REFEREE_AWAY_TIME) {
            next = clock_sooner(next, chair->left_at + REFEREE_AWAY_TIME);
        } else {
            chair->absent = true;
            referee_room_changed(referee);
        }
    }
    return next;
}

int64_t lobby_tick(struct referee *referee, int64_t now)
{
    if (!referee->started && is_full(referee)) {
        start(referee, now);
    } else if (all_want_rematch(referee)) {
        referee->header.map_seed = entropy_seed();
        deal(referee, now);
    }
    return mark_absences(referee, now);
}
