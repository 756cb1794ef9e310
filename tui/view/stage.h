/*
 * The stage acts out turns that have already been played, on its own copy of the match and by its
 * own clock. It draws nothing: display.h does.
 */
#ifndef VIEW_STAGE_H
#define VIEW_STAGE_H

#include "sim/tank.h"
#include "view/effects.h"
#include "view/story.h"
#include "view/trails.h"
#include "view/weather.h"

enum { STAGE_LINES = 6, NOT_CHARGING = -1 };

enum act {
    ACT_REST,
    ACT_DRIVE,
    ACT_MIME, /* the barrel turns and the gauge fills, for a player whose hands are not seen */
    ACT_FLIGHT,
    ACT_COLLAPSE,
    ACT_FALL,
    ACT_BREATH,
};

/* A tank as it is seen, which trails the match while it falls. */
struct figure {
    struct player player;
    struct place at;
    double speed, floor; /* downward, and the row on which it will end the turn */
    bool floating;       /* under a parachute */
};

/* Where ground last moved in one column of patches. */
struct plume {
    int y;
    double when;
};

/* Callers only read this. Times are milliseconds of the stage's clock. */
struct stage {
    struct cast cast;
    struct match match;
    struct figure figures[MAX_PLAYERS];
    double now;

    /* The active player's shot: in the making, or as it was fired. The power is the pin's. */
    struct command pose;
    int charge;
    struct route route;

    enum act act;
    double act_began;
    struct command from, goal; /* the pose as the turn was taken up, and its command */
    bool miming, hurried;
    struct turn turn;
    double tick, fired_at, landed_at;
    int events_told, steps_paid;

    struct weather weather, weather_before;
    struct ground ground_before, ground_seen; /* at the turn's start, and at the last frame */
    struct plume plumes[PATCHES_ACROSS];
    struct trails trails;
    struct effects effects;

    char lines[STAGE_LINES][STORY_SIZE]; /* the latest messages, oldest first */
    int line_count;
};

/* To free(). */
struct stage *stage_new(const struct cast *cast);

/* Shows a match at rest, with no past. */
void stage_set(struct stage *stage, const struct match *match);

/* These four need a stage at rest. */
void stage_buy(struct stage *stage, int slot, int ware);
void stage_begin_round(struct stage *stage);
void stage_pose(struct stage *stage, const struct command *command, int charge);
/* `after` is the match as the turn leaves it, so that tanks can ride the ground down. */
void stage_shoot(struct stage *stage, const struct recap *recap, const struct match *after,
                 bool mime);

void stage_advance(struct stage *stage, double milliseconds);
/* Ends the turn at once. */
void stage_skip(struct stage *stage);
/* Skips to the collapse, or takes one step of it, or ends the turn if it is over. */
void stage_step(struct stage *stage);
/* Clears away explosions and damage figures. */
void stage_calm(struct stage *stage);

/* Replaces the messages with one line. */
void stage_say(struct stage *stage, const char *text);

static inline bool stage_busy(const struct stage *stage)
{
    return stage->act != ACT_REST;
}

/* Whether this turn's shell has left the barrel. */
static inline bool stage_fired(const struct stage *stage)
{
    return stage->act >= ACT_FLIGHT;
}

#endif
