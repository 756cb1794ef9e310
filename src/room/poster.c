#include "room/poster.h"

#include "base/text.h"
#include "sim/arith.h"

int poster_open_seats(const struct room *room)
{
    int count = 0;

    for (int slot = 0; slot < room->seat_count; slot++)
        count += room->seats[slot].presence == PRESENCE_OPEN;
    return count;
}

void poster_state(char out[POSTER_SIZE], const struct room *room)
{
    int open = poster_open_seats(room);

    if (room->phase == ROOM_OVER)
        text_format(out, POSTER_SIZE, "finished");
    else if (open > 0)
        text_format(out, POSTER_SIZE, "%d seat%s open", open, open == 1 ? "" : "s");
    else if (room->phase == ROOM_LOBBY)
        text_format(out, POSTER_SIZE, room->resumed ? "reopened" : "waiting");
    else
        text_format(out, POSTER_SIZE, "round %d of %d", max(room->round, 1), room->rounds);
}

void poster_players(char out[POSTER_SIZE], const struct room *room)
{
    *out = '\0';
    for (int slot = 0; slot < room->seat_count; slot++)
        if (*room->seats[slot].name)
            text_append(out, POSTER_SIZE, "%s%s", *out ? ", " : "", room->seats[slot].name);
}

void poster_match(char out[POSTER_SIZE], const struct room *room)
{
    text_format(out, POSTER_SIZE, "%s, %s, %d round%s%s%s", room->rules, room->map, room->rounds,
                room->rounds == 1 ? "" : "s", room->no_shop ? ", no shop" : "",
                room->charge_only ? ", charge only" : "");
}
