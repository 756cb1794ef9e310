/*
 * The coach of someone's first quick match. It points at the support that threatens the rival, and
 * after a miss says which way to correct. It never gives an angle or a power.
 */
#ifndef SCREENS_BATTLE_COACH_H
#define SCREENS_BATTLE_COACH_H

#include "app/app.h"
#include "game/game.h"
#include "view/narration/narration.h"

/* All zeroes is a coach with nothing to say. */
struct coach {
    bool points; /* at the support that threatens `rival` */
    int rival;   /* a slot */
    char advice[NARRATION_SIZE];
};

/* Works out the advice for the turn that opens. In any other kind of match there is none. */
void coach_open_turn(struct coach *coach, const struct app *app, const struct game *game,
                     const struct player_names *names);

#endif
