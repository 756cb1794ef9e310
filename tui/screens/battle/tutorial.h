/* Hints for a first match. They take no keys, and never say where to aim. */
#ifndef SCREENS_BATTLE_TUTORIAL_H
#define SCREENS_BATTLE_TUTORIAL_H

#include "app/app.h"
#include "sim/match.h"
#include "view/narration/narration.h"

enum lesson {
    TUTORIAL_ANGLE,
    TUTORIAL_PIN,
    TUTORIAL_FIRE,
    TUTORIAL_WATCH,
    TUTORIAL_CORRECT,
    TUTORIAL_DONE
};

/* Each tip is given once, in the first turn in which it matters. */
enum tip {
    TIP_NONE,
    TIP_LIQUID,
    TIP_WADE,
    TIP_FLOOD,
    TIP_BURIED,
    TIP_THREAT,
    TIP_DAM,
    TIP_MOVE,
    TIP_SKILL,
    TIP_CRATE,
    TIPS
};

struct tutorial {
    enum lesson lesson;
    enum tip tip;   /* of this turn; it stands in for the lesson */
    bool has_fired; /* whoever has this turn has a shot to correct */
};

/* Has nothing to say to a player who has been through it before. */
void tutorial_init(struct tutorial *tutorial);

/* The player has done what a lesson teaches. */
void tutorial_note(struct tutorial *tutorial, enum lesson done);

/* Chooses the turn's tip. Call it as a turn opens at this keyboard. */
void tutorial_choose_tip(struct tutorial *tutorial, const struct match *match);

/* The text is empty if there is nothing to say. */
void tutorial_describe(const struct tutorial *tutorial, const struct app *app, bool charge_only,
                       char text[NARRATION_SIZE]);

#endif
