/* Hints for a first match. They take no keys, and never say where to aim. */
#ifndef SCREENS_BATTLE_TUTORIAL_H
#define SCREENS_BATTLE_TUTORIAL_H

#include "app/app.h"

enum lesson {
    TUTORIAL_ANGLE,
    TUTORIAL_PIN,
    TUTORIAL_FIRE,
    TUTORIAL_WATCH,
    TUTORIAL_CORRECT,
    TUTORIAL_DONE
};

struct tutorial {
    enum lesson lesson;
};

/* Has nothing to say to a player who has been through it before. */
void tutorial_init(struct tutorial *tutorial);

/* The player has done what a lesson teaches. */
void tutorial_note(struct tutorial *tutorial, enum lesson done);

void tutorial_draw(const struct tutorial *tutorial, const struct app *app, struct canvas *canvas,
                   struct rect area, bool charge_only);

#endif
