/* What a room decides outside its turns: to start, to adjourn, to play again. */
#ifndef ROOM_REFEREE_LOBBY_H
#define ROOM_REFEREE_LOBBY_H

#include "room/referee/referee_private.h"

message_handler lobby_start, lobby_arrange, lobby_team, lobby_leave, lobby_adjourn, lobby_rematch;

void lobby_describe(const struct referee *referee, struct room *room);
/* An unfinished match is adjourned. */
void lobby_close_room(struct referee *referee, int64_t now);
/* Returns when next to call. */
int64_t lobby_tick(struct referee *referee, int64_t now);

#endif
