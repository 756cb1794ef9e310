#include "room/referee/seats.h"

#include "base/text.h"
#include "base/text_fold.h"
#include "room/referee/peers.h"

#include <string.h>

enum presence seats_presence(const struct referee *referee, int slot)
{
    const struct occupancy *occupancy = &referee->occupancy[slot];

    if (*referee->header.seats[slot].ai)
        return PRESENCE_COMPUTER;
    if (!*referee->state.claims[slot].token)
        return PRESENCE_OPEN;
    if (occupancy->peer)
        return PRESENCE_HERE;
    return occupancy->stood_in && referee->started ? PRESENCE_STAND_IN : PRESENCE_AWAY;
}

int seats_count(const struct referee *referee, enum presence presence)
{
    int count = 0;

    for (int slot = 0; slot < referee->header.seat_count; slot++)
        count += seats_presence(referee, slot) == presence;
    return count;
}

int seats_players_here(const struct referee *referee)
{
    return seats_count(referee, PRESENCE_HERE);
}

/*
 * While the owner is absent the lowest seat that is here acts for them, so no room is ever stuck.
 */
int seats_owner(const struct referee *referee)
{
    int owner = referee->state.owner;

    if (room_state_is_fixed(&referee->state))
        return NOBODY;
    if (owner != NOBODY && !referee->occupancy[owner].absent)
        return owner;
    for (int slot = 0; slot < referee->header.seat_count; slot++)
        if (referee->occupancy[slot].peer)
            return slot;
    return owner;
}

static bool name_is_taken(const struct header *header, int slot)
{
    for (int other = 0; other < header->seat_count; other++)
        if (other != slot && text_same(header->seats[other].name, header->seats[slot].name))
            return true;
    return false;
}

/* Whoever came first keeps the name without a number. */
void seats_set_name(struct header *header, int slot, const char *name)
{
    char stem[NAME_SIZE - 2];

    text_format(stem, sizeof stem, "%s", name);
    text_format(header->seats[slot].name, NAME_SIZE, "%s", name);
    for (int number = 2; name_is_taken(header, slot); number++)
        text_format(header->seats[slot].name, NAME_SIZE, "%s %d", stem, number);
}

void seats_vacate(struct referee *referee, int slot)
{
    struct seat *seat = &referee->header.seats[slot];

    json_decref(seat->tree);
    *seat = (struct seat){.team = seat->team};
    referee->state.claims[slot] = (struct claim){0};
    if (referee->state.owner == slot)
        referee->state.owner = NOBODY;
    if (referee->state.owner == NOBODY)
        referee->state.owner = seats_owner(referee);
    peers_room_changed(referee);
}

static void move_seat(struct referee *referee, int from, int to)
{
    struct peer *peer = referee->occupancy[from].peer;

    referee->header.seats[to] = referee->header.seats[from];
    referee->state.claims[to] = referee->state.claims[from];
    referee->occupancy[to] = referee->occupancy[from];
    referee->header.seats[from] = (struct seat){0};
    referee->state.claims[from] = (struct claim){0};
    referee->occupancy[from] = (struct occupancy){0};
    if (referee->state.owner == from)
        referee->state.owner = to;
    if (peer) {
        struct message moved = {.kind = MESSAGE_WELCOME, .seat = to};

        peer->slot = to;
        wire_send(&peer->wire, &moved);
    }
}

void seats_remove_open(struct referee *referee)
{
    int kept = 0;

    for (int slot = 0; slot < referee->header.seat_count; slot++) {
        if (seats_presence(referee, slot) == PRESENCE_OPEN)
            continue;
        if (slot != kept)
            move_seat(referee, slot, kept);
        kept++;
    }
    referee->header.seat_count = kept;
}
