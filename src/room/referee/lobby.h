/* What a room decides outside its turns: to start, to adjourn, to play again. */
#ifndef ROOM_REFEREE_LOBBY_H
#define ROOM_REFEREE_LOBBY_H

#include "format/news.h"
#include "room/referee/referee_private.h"

message_handler lobby_start, lobby_arrange, lobby_team, lobby_leave, lobby_adjourn, lobby_rematch;

/* Whether a match has been played to its end, and no rematch has begun. */
bool lobby_is_over(const struct referee *referee);
void lobby_describe(const struct referee *referee, struct room *room);
/* Ends a duel, which `slot` loses for the cause that `news` gives. */
void lobby_forfeit(struct referee *referee, int slot, enum news news, int64_t now);
/* Closes the room, adjourning its match if that is unfinished. */
void lobby_close_room(struct referee *referee, int64_t now);
/* Returns when next to call. */
int64_t lobby_tick(struct referee *referee, int64_t now);

#endif
