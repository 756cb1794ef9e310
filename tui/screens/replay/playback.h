/* A recorded match, playing on a field above its timeline. It needs no terminal and no clock. */
#ifndef SCREENS_REPLAY_PLAYBACK_H
#define SCREENS_REPLAY_PLAYBACK_H

#include "screens/field/field.h"

struct playback {
    struct field field;

    /* The caller may set `speed`, `paused`, `stop` and `turns`. */
    int speed; /* in percent */
    bool paused;
    size_t stop; /* the record before which it ends */
    int turns;   /* of the whole match, of which the game may hold only the beginning */

    struct rect timeline; /* as it was last drawn */
    int linger;         /* a pause, in milliseconds at normal speed, that begins at the next tick */
    int64_t linger_end; /* when the pause that has begun ends */
    char state[32];     /* the text that the HUD's `state` points to */
};

/* Starts at a turn, at normal speed, to end with the game. The game stays the caller's. */
void playback_init(struct playback *playback, struct game *game, int turn);
void playback_free(struct playback *playback);

/* Goes to just before a turn's shot. Past the last turn is the end. */
void playback_seek(struct playback *playback, int turn);
/* Pauses, and shows the next settling step, firing the next shot if need be. */
void playback_step(struct playback *playback);

/* The turn that is on screen, or between rounds the one that has just ended. 0 if there is none. */
int playback_turn(const struct playback *playback);
/* The records that lead up to what is on screen, without the shot in progress. */
size_t playback_records_behind(const struct playback *playback);
bool playback_ended(const struct playback *playback);

/* Returns when the picture next changes, or CLOCK_NEVER. */
int64_t playback_tick(struct playback *playback, int64_t now);

/* Returns the room that is left for key hints. */
struct rect playback_draw(struct playback *playback, struct canvas *canvas, struct rect area);

#endif
