/* The picture that fills a large lobby: the room's map, or a sample of its landscape. */
#ifndef SCREENS_ROOM_LOBBY_MAP_H
#define SCREENS_ROOM_LOBBY_MAP_H

#include "canvas/canvas.h"
#include "format/message.h"
#include "game/game.h"

/* Starts as zeroes. */
struct lobby_map {
    char made_for[KEY_SIZE]; /* the name of the map that `game` was last made for */
    struct game *game;       /* NULL for a map that is not built in, which a lobby is not sent */
};

/*
 * Draws the picture at the right of `area`, unless that is too small. Returns how many columns it
 * took.
 */
int lobby_map_draw(struct lobby_map *map, const struct room *room, struct canvas *canvas,
                   struct rect area);

void lobby_map_free(struct lobby_map *map);

#endif
