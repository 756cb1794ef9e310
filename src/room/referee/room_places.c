#include "room/referee/room_places.h"

#include "base/translate.h"
#include "host/log.h"
#include "host/places.h"
#include "host/visitor.h"

void room_places_init(struct room_places *places)
{
    *places = (struct room_places){.own.fd = -1, .shared.fd = -1};
}

static bool take_both(struct room_places *places, const struct visitor *visitor,
                      struct error *error)
{
    const char *things = places->spent ? "spent-rooms" : "rooms";
    bool own = places_take_own(&places->own, things, visitor->rooms);

    if (own &&
        (!visitor_is_hosted() || places_take_shared(&places->shared, things, visitor->host_rooms)))
        return true;
    if (!places->spent)
        log_visitor("refusal", "reason",
                    own ? "the host's limit of rooms" : "the visitor's limit of rooms");
    if (!own)
        return error_set(error, _("you have as many rooms open as this host allows (%d)"),
                         visitor->rooms);
    return error_set(
        error, _("this host has all the rooms that it can hold: join one, or try again later"));
}

bool room_places_take(struct room_places *places, bool spent, struct error *error)
{
    struct room_places taken;

    room_places_init(&taken);
    taken.spent = spent;
    if (visitor_current() && !take_both(&taken, visitor_current(), error)) {
        room_places_release(&taken);
        return false;
    }
    room_places_release(places);
    *places = taken;
    return true;
}

void room_places_release(struct room_places *places)
{
    append_file_close(&places->shared);
    append_file_close(&places->own);
}
