/* Hints for a first match. They take no keys, and never say where to aim. */
#ifndef SCREENS_BATTLE_COACH_H
#define SCREENS_BATTLE_COACH_H

#include "app/app.h"

enum lesson { COACH_ANGLE, COACH_PIN, COACH_FIRE, COACH_WATCH, COACH_CORRECT, COACH_DONE };

struct coach {
    enum lesson lesson;
};

/* Has nothing to say to a player who has been through it before. */
void coach_init(struct coach *coach);

/* The player has done what a lesson teaches. */
void coach_note(struct coach *coach, enum lesson done);

void coach_draw(const struct coach *coach, const struct app *app, struct canvas *canvas,
                struct rect area, bool charge_only);

#endif
