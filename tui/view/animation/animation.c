#include "view/animation/animation.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "sim/tanks/tank.h"
#include "view/animation/animation_private.h"
#include "view/mode_view.h"
#include "view/narration/narration.h"

#include <stdlib.h>
#include <string.h>

struct animation *animation_new(const struct player_names *names)
{
    struct animation *animation = xcalloc(1, sizeof *animation);

    animation->names = *names;
    return animation;
}

void animation_say(struct animation *animation, const char *text)
{
    animation->story.count = 0;
    story_add(&animation->story, WEIGHT_RESULT, text);
}

void animation_enter(struct animation *animation, enum animation_state state)
{
    animation->state = state;
    animation->state_began = animation->now;
}

static void show_tank(struct animation *animation, int index)
{
    const struct tank *tank = &animation->match.tanks[index];
    struct shown_tank *shown = &animation->tanks[index];
    struct place at = place_of(tank->at);

    if (tank->at.x != shown->tank.at.x || tank->at.y != shown->tank.at.y) {
        shown->speed = at.y - shown->at.y;
        shown->at = at;
    }
    shown->tank = *tank;
    if (index < MAX_PLAYERS) {
        shown->player = animation->match.players[index];
        effects_follow_tank(&animation->effects, index, shown->at);
    }
}

void animation_refresh(struct animation *animation)
{
    animation->revision++;
    for (int tank = 0; tank < MAX_TANKS; tank++)
        show_tank(animation, tank);
}

void animation_show_at_rest(struct animation *animation)
{
    for (int tank = 0; tank < MAX_TANKS; tank++)
        animation->tanks[tank] = (struct shown_tank){0};
    animation_refresh(animation);
}

void animation_become_idle(struct animation *animation)
{
    int slot = max(animation->match.active, 0);
    const struct player *next = &animation->match.players[slot];

    animation_enter(animation, ANIMATION_IDLE);
    animation->skipping = animation->unconfirmed = false;
    animation_show_at_rest(animation);
    animation->aim = (struct command){.angle = tank_resting_angle(&animation->match, slot),
                                      .power = next->power,
                                      .weapon = next->weapon};
    animation->charge = NOT_CHARGING;
    animation->trip.count = animation->trip_shown = 0;
}

void animation_clear_effects(struct animation *animation)
{
    animation->effects = (struct effects){0};
    animation->fired_at = animation->landed_at = -INFINITY;
    for (int i = 0; i < PATCHES_ACROSS; i++)
        animation->slides[i].when = -INFINITY;
}

void animation_set(struct animation *animation, const struct match *match)
{
    match_copy(&animation->match, match);
    memset(&animation->ground_age, 0, sizeof animation->ground_age);
    trails_clear(&animation->trails);
    animation->story.count = 0;
    animation_clear_effects(animation);
    animation_become_idle(animation);
}

void animation_begin_round(struct animation *animation, const struct match *begun)
{
    char line[NARRATION_SIZE];

    match_copy(&animation->match, begun);
    narration_name_tanks(&animation->names, &animation->match);
    if (animation->match.setup.rules->new_map)
        memset(&animation->ground_age, 0, sizeof animation->ground_age);
    trails_clear(&animation->trails);
    animation_clear_effects(animation);
    animation_become_idle(animation);
    narration_opening(line, &animation->names, &animation->match);
    animation_say(animation, line);
}

void animation_show_trip(struct animation *animation, int points)
{
    const struct trip *trip = &animation->trip;
    struct point at = animation->match.tanks[animation->match.active].at;

    for (int i = 0; i < points; i++)
        if (!tank_out_of_map(trip->way[i]))
            at = trip->way[i];
    if (points > 0 && points == trip->count && !trip->out_of_map)
        at = trip->end;
    animation->trip_shown = points;
    animation->tanks[animation->match.active].at = place_of(at);
}

void animation_aim(struct animation *animation, const struct command *command, int charge)
{
    trip_plan(&animation->match, animation->match.active, command, &animation->trip);
    animation_show_trip(animation, animation->trip.count);
    animation->aim = *command;
    animation->charge = charge;
}

void animation_launch(struct animation *animation, const struct command *command)
{
    animation->recap = (struct recap){.slot = animation->match.active};
    animation->from = animation->aim;
    animation->goal = *command;
    animation->shows_aiming = false;
    animation->hurried = mode_view_side_at_play(&animation->match);
    animation->watched = 0;
    animation->unconfirmed = true;
    trip_plan(&animation->match, animation->match.active, &animation->goal, &animation->trip);
    animation_enter(animation, ANIMATION_MOVE);
}

void animation_confirm(struct animation *animation, const struct recap *recap,
                       const struct match *after)
{
    for (int tank = 0; tank < MAX_TANKS; tank++)
        if (animation->match.tanks[tank].alive && !after->setup.rules->ground.ride)
            animation->tanks[tank].floor = place_of(after->tanks[tank].at).y;
    for (int i = 0; i < recap->event_count; i++)
        if (recap->events[i].kind == EVENT_PARACHUTE)
            animation->tanks[recap->events[i].slot].floating = true;
    animation->recap = *recap;
    animation->recap.events = NULL;
    animation->recap.event_count = 0;
    animation->unconfirmed = false;
}

void animation_shoot(struct animation *animation, const struct recap *recap,
                     const struct match *after, bool show_aiming)
{
    animation_launch(animation, &recap->command);
    animation_confirm(animation, recap, after);
    animation->shows_aiming = show_aiming && !animation->hurried;
}
