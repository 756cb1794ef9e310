#include "room/referee/room_quotas.h"

#include "base/translate.h"
#include "host/log.h"
#include "host/quota.h"
#include "host/visitor.h"

void room_quotas_init(struct room_quotas *quotas)
{
    *quotas = (struct room_quotas){.own.fd = -1, .shared.fd = -1};
}

static bool take_both(struct room_quotas *quotas, const struct visitor *visitor,
                      struct error *error)
{
    const char *things = quotas->spent ? "spent-rooms" : "rooms";
    const char *pool = !visitor_is_guest() ? things
                       : quotas->spent     ? "spent-guest-rooms"
                                           : "guest-rooms";
    bool own = quota_take_own(&quotas->own, things, visitor->rooms);

    if (own &&
        (!visitor_is_hosted() || quota_take_shared(&quotas->shared, pool, visitor->host_rooms)))
        return true;
    if (!quotas->spent)
        log_visitor("refusal", "reason",
                    own ? "the host's limit of rooms" : "the visitor's limit of rooms");
    if (!own)
        return error_set(error, _("you have as many rooms open as this host allows (%d)"),
                         visitor->rooms);
    return error_set(
        error, _("this host has all the rooms that it can hold: join one, or try again later"));
}

bool room_quotas_take(struct room_quotas *quotas, bool spent, struct error *error)
{
    struct room_quotas taken;

    room_quotas_init(&taken);
    taken.spent = spent;
    if (visitor_current() && !take_both(&taken, visitor_current(), error)) {
        room_quotas_release(&taken);
        return false;
    }
    room_quotas_release(quotas);
    *quotas = taken;
    return true;
}

void room_quotas_release(struct room_quotas *quotas)
{
    append_file_close(&quotas->shared);
    append_file_close(&quotas->own);
}
