/*
 * The quotas that a gate's room counts against: its opener's limit of rooms, and the whole host's.
 * A spent room, whose match is over and whose players have left, keeps no new room from opening.
 * Spent rooms are counted apart, against quotas of the same size, so that they cannot pile up.
 */
#ifndef ROOM_REFEREE_ROOM_QUOTAS_H
#define ROOM_REFEREE_ROOM_QUOTAS_H

#include "os/append_file.h"

struct room_quotas {
    struct append_file own, shared;
    bool spent; /* the room counts against the quotas of spent rooms */
};

void room_quotas_init(struct room_quotas *quotas);
/*
 * Counts the room against the quotas of `spent` rooms or of rooms in use, and no longer against any
 * other. If a quota is full it returns false, and changes nothing. Outside a gate there is no
 * limit.
 */
bool room_quotas_take(struct room_quotas *quotas, bool spent, struct error *error);
void room_quotas_release(struct room_quotas *quotas);

#endif
