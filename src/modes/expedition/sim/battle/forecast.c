#include "modes/expedition/sim/battle/forecast.h"

#include "base/arith.h"
#include "base/memory.h"
#include "modes/expedition/sim/battle/volley.h"
#include "sim/tanks/traits.h"
#include "sim/turn.h"

#include <stdlib.h>
#include <string.h>

struct scratch {
    struct match match;
    struct turn turn;
};

static int damage_of(const struct match *match, const struct detonation *detonation)
{
    const struct hook_action *actions = &match->setup.rules->actions[detonation->hook.first];
    int damage = 0;

    for (int i = 0; i < detonation->hook.count; i++)
        damage += actions[i].verb == DO_BLAST ? actions[i].amount : 0;
    return detonation->source == NOBODY
               ? damage
               : damage * tank_trait(match, detonation->source, TRAIT_DAMAGE) / PERCENT;
}

static void note_blows(struct forecast *forecast, const struct turn *turn,
                       const struct match *match)
{
    for (int i = 0; i < turn->detonation_count && forecast->blow_count < MAX_BLOWS; i++) {
        const struct detonation *detonation = &turn->detonations[i];
        int reach = detonation->reach ? detonation->reach / CELL_UNITS : detonation->radius;

        if (reach > 1)
            forecast->blows[forecast->blow_count++] = (struct blow){
                detonation->blame.by, detonation->at, reach, damage_of(match, detonation)};
    }
}

static void note_courses(struct forecast *forecast, const struct turn *turn)
{
    for (int i = 0; i < turn->leg_count && forecast->course_count < MAX_COURSES; i++) {
        const struct leg *leg = &turn->legs[i];
        struct course *course = &forecast->courses[forecast->course_count++];

        course->by = leg->owner;
        course->count = min(leg->count, COURSE_POINTS);
        for (int j = 0; j < course->count; j++)
            course->points[j] = turn->points[leg->first + (j + 1) * leg->count / course->count - 1];
    }
}

static void play_out(struct forecast *forecast, struct turn *turn, struct match *match)
{
    while (turn_advance(turn, match))
        continue;
    for (const struct event *event = turn->events; event < turn->events + turn->event_count;
         event++) {
        if (event->slot == NOBODY)
            continue;
        forecast->harm[event->slot] += event->lost;
        if (event->by != NOBODY)
            forecast->dealt[event->by][event->slot] += event->lost;
    }
}

void forecast_make(struct forecast *forecast, const struct match *match, const struct command *plan)
{
    struct scratch *scratch = xcalloc(1, sizeof *scratch);
    struct match *copy = &scratch->match;
    struct turn *turn = &scratch->turn;

    memset(forecast, 0, sizeof *forecast);
    match_copy(copy, match);
    if (plan) {
        struct command held = *plan;

        held.hold = true;
        held.skill = false;
        turn_begin(turn, copy, &held);
        turn_cut_short(turn);
        play_out(forecast, turn, copy);
    }

    struct command command = volley_foresee(copy);
    turn_begin(turn, copy, &command);
    turn_cut_short(turn);
    play_out(forecast, turn, copy);
    note_blows(forecast, turn, copy);
    note_courses(forecast, turn);
    free(scratch);
}
