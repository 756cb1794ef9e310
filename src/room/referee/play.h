/* A room's match: its commands, its clocks and its computer players. */
#ifndef ROOM_REFEREE_PLAY_H
#define ROOM_REFEREE_PLAY_H

#include "room/referee/referee_private.h"

message_handler play_do, play_aim, play_hash, play_shown, play_clocks, play_pause;

/* Starts, or goes on with, the referee's game. */
void play_begin(struct referee *referee, int64_t now);
/* Ends a duel, which this slot loses. */
void play_forfeit(struct referee *referee, int slot, int64_t now);
struct message play_clock(const struct referee *referee, int64_t now);
/* Returns when next to call. */
int64_t play_tick(struct referee *referee, int64_t now);

#endif
