/* Play anyone: a rated duel on a host, with whoever asks next. */
#ifndef ROOM_CLIENT_ANYONE_H
#define ROOM_CLIENT_ANYONE_H

#include "room/client/session.h"

/* Joins the person who is waiting or, if nobody is, opens a room to wait in. */
struct session *anyone_join(const char *name, struct error *error);

#endif
