/*
 * An animation shows turns that have already been played, on its own copy of the match and by its
 * own clock. It draws nothing: display.h does.
 */
#ifndef VIEW_ANIMATION_ANIMATION_H
#define VIEW_ANIMATION_ANIMATION_H

#include "sim/results/recap.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/trip.h"
#include "view/animation/effects.h"
#include "view/animation/ground_age.h"
#include "view/animation/trails.h"
#include "view/field_mark.h"
#include "view/narration/story.h"

enum { NOT_CHARGING = -1 };

#define DANGER_SIGN "X" /* on a support, and before the risk in the label of a tank */

enum animation_state {
    ANIMATION_IDLE,
    ANIMATION_MOVE,
    ANIMATION_AIM, /* the barrel turns and the gauge fills, for a player who is not seen aiming */
    ANIMATION_FLIGHT,
    ANIMATION_THROW, /* tanks that were pushed are in the air */
    ANIMATION_COLLAPSE,
    ANIMATION_FALL,
    ANIMATION_PAUSE,
};

/* A tank as it is seen, which lags behind the match while it falls. */
struct shown_tank {
    struct player player; /* unless it is an object */
    struct tank tank;
    struct place at;
    double speed, floor; /* downward, and the row on which it will end the turn */
    bool floating;       /* under a parachute */
};

/* Where ground last moved in one column of patches. */
struct slide {
    int y;
    double when;
};

/*
 * Callers read an animation, and write to it only before animation_refresh(). Times are
 * milliseconds of the animation's clock.
 */
struct animation {
    struct player_names names;
    struct match match;
    struct shown_tank tanks[MAX_TANKS];
    double now;
    unsigned revision; /* changes whenever `match` may have changed */

    /* The active player's shot: in the making, or as it was fired. The power is the pin's. */
    struct command aim;
    int charge;
    struct trip trip; /* the trip that `aim` makes the tank take */
    int trip_shown;   /* how many points of `trip` the tank has passed */

    enum animation_state state;
    double state_began;
    struct command from, goal; /* the aim as the turn was taken up, and its command */
    bool shows_aiming, skipping;
    bool hurried;     /* a whole side plays the turn at once */
    double watched;   /* the milliseconds that callers have given to a hurried turn */
    bool unconfirmed; /* nothing may land before animation_confirm() */
    struct turn turn;
    struct recap recap; /* of `turn`, without its events */
    double tick, fired_at, landed_at;
    int events_told, steps_shown;

    struct ground_age ground_age, ground_age_before;
    struct ground ground_before; /* at the turn's start */
    uint64_t
        filled_seen[PLANE_WORDS]; /* a plane of the cells that held a solid at the last frame */
    struct slide slides[PATCHES_ACROSS];
    struct trails trails;
    struct effects effects;

    /* For callers to set: a quick way past a settling that nobody will see. May be NULL. */
    void (*skip_settling)(void *context, struct turn *turn, struct match *match);
    void *skip_context;

    struct field_marks marks;            /* for callers to set: drawn over the mode's marks */
    char risks[MAX_PLAYERS][TITLE_SIZE]; /* for callers to set: what threatens each tank */
    char notes[MAX_PLAYERS][TITLE_SIZE]; /* for callers to set: shown with each tank's name */
    struct story story;                  /* what the message row says */
    struct sentence held_over[2];        /* of the turn before a hurried one, to be told with it */
};

/* A new animation, to free(). */
struct animation *animation_new(const struct player_names *names);

/* Shows a match at rest, with no past. */
void animation_set(struct animation *animation, const struct match *match);

/* animation_refresh(), _begin_round(), _aim() and _shoot() need an animation at rest. */
void animation_refresh(struct animation *animation); /* after a change to its match's players */
/* `begun` is the match as the new round finds it. */
void animation_begin_round(struct animation *animation, const struct match *begun);
void animation_aim(struct animation *animation, const struct command *command, int charge);
/* `after` is the match as the turn leaves it, so that tanks can ride the ground down. */
void animation_shoot(struct animation *animation, const struct recap *recap,
                     const struct match *after, bool show_aiming);

/*
 * animation_shoot() in two parts, for a shot that was aimed on this screen and is yet to be played.
 * After animation_launch(), which needs an animation at rest, the shell flies but does not land.
 */
void animation_launch(struct animation *animation, const struct command *command);
void animation_confirm(struct animation *animation, const struct recap *recap,
                       const struct match *after);

void animation_advance(struct animation *animation, double milliseconds);
/* Ends the turn at once. */
void animation_skip(struct animation *animation);
/* Skips to the collapse, or takes one step of it, or ends the turn if it is over. */
void animation_step(struct animation *animation);
/* Clears away explosions and damage numbers. */
void animation_clear_effects(struct animation *animation);

/* Replaces the story with one sentence. */
void animation_say(struct animation *animation, const char *text);

static inline bool animation_busy(const struct animation *animation)
{
    return animation->state != ANIMATION_IDLE;
}

/* Whether this turn's shells, and the tanks that they threw, have come down. */
static inline bool animation_landed(const struct animation *animation)
{
    return animation->state == ANIMATION_COLLAPSE || animation->state == ANIMATION_FALL ||
           animation->state == ANIMATION_PAUSE;
}

/* Whether this turn's shell has left the barrel. */
static inline bool animation_fired(const struct animation *animation)
{
    return animation->state == ANIMATION_FLIGHT || animation->state == ANIMATION_THROW ||
           animation_landed(animation);
}

#endif
