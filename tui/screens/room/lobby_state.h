/* The lobby's state, which lobby.c changes and lobby_draw.c shows. */
#ifndef SCREENS_ROOM_LOBBY_STATE_H
#define SCREENS_ROOM_LOBBY_STATE_H

#include "app/menu.h"
#include "game/own_files.h"
#include "screens/room/lobby.h"
#include "screens/room/lobby_map.h"

enum { MAX_LINES = 32 };

enum row { ROW_SEAT, ROW_AIM, ROW_SHOP, ROW_START };

struct lobby {
    struct screen screen;
    struct session *session; /* NULL once the battle has it */
    struct menu menu;
    struct name_list opponents; /* offered by the dialog that is open */
    struct invitation ways[INVITE_WAYS];
    struct notice notices[MAX_LINES];
    int notice_count;
    struct lobby_map map;
    int secrets_tried;
    bool asked; /* for the secret, this time round */
};

static inline struct client *client_of(const struct lobby *lobby)
{
    return &lobby->session->client;
}

/* The rows that everyone sees: the seats and the clocks. The owner has ROW_START after them. */
static inline int shared_rows(const struct room *room)
{
    return room->seat_count + (room->no_shop ? 1 : 2);
}

static inline enum row row_at(const struct room *room, int index)
{
    if (index <= room->seat_count)
        return index < room->seat_count ? ROW_SEAT : ROW_AIM;
    return index < shared_rows(room) ? ROW_SHOP : ROW_START;
}

static inline bool awaits_anyone(const struct client *client)
{
    return client->room.rated && !client->room.resumed && client->slot != NOBODY;
}

static inline bool shows_lobby(const struct client *client)
{
    return client->room.seat_count > 0 && client->room.phase == ROOM_LOBBY && !client->room.days;
}

/* The `draw` of the lobby's screen. */
void lobby_draw(struct screen *screen, struct canvas *canvas, int64_t now);

#endif
