#include "room/room_summary.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/translations.h"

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
        text_format(out, ROOM_SUMMARY_SIZE, _("finished"));
    else if (open > 0)
        text_format(out, ROOM_SUMMARY_SIZE, Q_("%d seat open", "%d seats open", open), open);
    else if (room->phase == ROOM_LOBBY)
        text_format(out, ROOM_SUMMARY_SIZE, room->resumed ? _("reopened") : _("waiting"));
    else
        text_format(out, ROOM_SUMMARY_SIZE, _("round %1$d of %2$d"), max(room->round, 1),
                    room->rounds);
}

void room_summary_players(char out[ROOM_SUMMARY_SIZE], const struct room *room)
{
    *out = '\0';
    for (int slot = 0; slot < room->seat_count; slot++)
        if (*room->seats[slot].name)
            text_append(out, ROOM_SUMMARY_SIZE, "%s%s", *out ? ", " : "",
                        translations_name(room->seats[slot].name, *room->seats[slot].ai).text);
}

void room_summary_match(char out[ROOM_SUMMARY_SIZE], const struct room *room)
{
    const char *const marks[] = {
        room->no_shop && !*room->mode ? _("no shop") : NULL, room->rated ? _("rated") : NULL,
        room->public && !room->rated ? _("public") : NULL, room->locked ? _("locked") : NULL,
        room->charge_only ? _("charge only") : NULL};

    text_format(out, ROOM_SUMMARY_SIZE, "%s, %s, ", D_(room->rules), D_(room->map));
    if (*room->mode)
        text_append(out, ROOM_SUMMARY_SIZE, "%s", D_(room->mode));
    else
        text_append(out, ROOM_SUMMARY_SIZE, Q_("%d round", "%d rounds", room->rounds),
                    room->rounds);
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (marks[i])
            text_append(out, ROOM_SUMMARY_SIZE, ", %s", marks[i]);
}
