#include "room/room_summary.h"

#include "base/arith.h"
#include "base/text.h"

int room_summary_open_seats(const struct room *room)
{
    int count = 0;

    for (int slot = 0; slot < room->seat_count; slot++)
        count += room->seats[slot].presence == PRESENCE_OPEN;
    return count;
}

void room_summary_state(char out[ROOM_SUMMARY_SIZE], const struct room *room)
{
    int open = room_summary_open_seats(room);

    if (room->phase == ROOM_OVER)
        text_format(out, ROOM_SUMMARY_SIZE, "finished");
    else if (open > 0)
        text_format(out, ROOM_SUMMARY_SIZE, "%d seat%s open", open, open == 1 ? "" : "s");
    else if (room->phase == ROOM_LOBBY)
        text_format(out, ROOM_SUMMARY_SIZE, room->resumed ? "reopened" : "waiting");
    else
        text_format(out, ROOM_SUMMARY_SIZE, "round %d of %d", max(room->round, 1), room->rounds);
}

void room_summary_players(char out[ROOM_SUMMARY_SIZE], const struct room *room)
{
    *out = '\0';
    for (int slot = 0; slot < room->seat_count; slot++)
        if (*room->seats[slot].name)
            text_append(out, ROOM_SUMMARY_SIZE, "%s%s", *out ? ", " : "", room->seats[slot].name);
}

void room_summary_match(char out[ROOM_SUMMARY_SIZE], const struct room *room)
{
    text_format(out, ROOM_SUMMARY_SIZE, "%s, %s, ", room->rules, room->map);
    if (*room->mode)
        text_append(out, ROOM_SUMMARY_SIZE, "%s", room->mode);
    else
        text_append(out, ROOM_SUMMARY_SIZE, "%d round%s%s", room->rounds,
                    room->rounds == 1 ? "" : "s", room->no_shop ? ", no shop" : "");
    if (room->rated)
        text_append(out, ROOM_SUMMARY_SIZE, ", rated");
    if (room->locked)
        text_append(out, ROOM_SUMMARY_SIZE, ", locked");
    if (room->charge_only)
        text_append(out, ROOM_SUMMARY_SIZE, ", charge only");
}
