#include "ai/line.h"

#include "base/arith.h"
#include "sim/trig.h"

#include <limits.h>
#include <stdlib.h>

enum {
    GOOD_LINE = 8 * CELL_UNITS, /* from its mark: no other line need be tried */
    FAR_BELOW = -GRID_HEIGHT * CELL_UNITS,
    UNIT_PARTS = 256,    /* parts of a unit, in which a flight is carried on */
    LONGEST_GUESS = 400, /* ticks for which a flight is carried on */
};

/* A flight's point before its first tick, or after each. */
static struct point point_of(const struct turn *turn, int tick)
{
    const struct leg *leg = &turn->legs[0];

    return tick == 0 ? leg->from : turn->points[leg->first + tick - 1];
}

/* How far above `mark` the step between two points passes, which lie on either side of its column.
 */
static int height_over(struct point a, struct point b, struct point mark)
{
    return mark.y - a.y - (a.x == b.x ? 0 : (b.y - a.y) * (mark.x - a.x) / (b.x - a.x));
}

/*
 * How far above `mark`, in units, a command's flight passes. A flight that was stopped first is
 * carried on through whatever stopped it, under the mean of the pull that it had felt. Unlike the
 * place where a shot lands, this always grows with the power, whatever walls and roofs there are.
 */
static int clearance(struct trial *trial, const struct match *match, const struct command *command,
                     struct point mark)
{
    const struct turn *turn = &trial->turn;
    struct landing landing;

    trial_fly(trial, match, command, &landing);

    int ticks = turn->leg_count > 0 ? turn->legs[0].count - 1 : 0; /* the last tick is cut short */
    if (ticks < 1)
        return 0;

    struct point from = landing.from, first = point_of(turn, 1);
    int side = mark.x >= from.x ? 1 : -1;
    for (int tick = 1; tick <= ticks; tick++)
        if ((point_of(turn, tick).x - mark.x) * side >= 0)
            return height_over(point_of(turn, tick - 1), point_of(turn, tick), mark);

    struct point at = point_of(turn, ticks), before = point_of(turn, ticks - 1);
    struct velocity step = {(at.x - before.x) * UNIT_PARTS, (at.y - before.y) * UNIT_PARTS};
    struct velocity pull = {0, match->setup.rules->physics.gravity * UNIT_PARTS};
    if (ticks > 1)
        pull = (struct velocity){(step.x - (first.x - from.x) * UNIT_PARTS) / (ticks - 1),
                                 (step.y - (first.y - from.y) * UNIT_PARTS) / (ticks - 1)};
    for (int tick = 0; tick < LONGEST_GUESS && mark.y - at.y > FAR_BELOW; tick++) {
        step = (struct velocity){
            clamp(step.x + pull.x, -MAX_SPEED * UNIT_PARTS, MAX_SPEED * UNIT_PARTS),
            clamp(step.y + pull.y, -MAX_SPEED * UNIT_PARTS, MAX_SPEED * UNIT_PARTS)};
        before = at;
        at = (struct point){at.x + step.x / UNIT_PARTS, at.y + step.y / UNIT_PARTS};
        if ((at.x - mark.x) * side >= 0)
            return height_over(before, at, mark);
    }
    return FAR_BELOW;
}

void line_solve_through(struct trial *trial, const struct match *match, struct command *command,
                        struct point mark)
{
    trial_solve_by(trial, match, command, mark, clearance);
}

int line_miss(struct trial *trial, const struct match *match, const struct command *command,
              struct point mark)
{
    struct landing landing;

    trial_fly(trial, match, command, &landing);
    return point_distance(landing.at, mark);
}

void line_solve(struct trial *trial, const struct match *match, struct command *command,
                struct point mark)
{
    struct command through = *command;

    trial_solve(trial, match, command, mark);

    int miss = line_miss(trial, match, command, mark);
    if (miss <= GOOD_LINE)
        return;
    line_solve_through(trial, match, &through, mark);
    if (line_miss(trial, match, &through, mark) < miss)
        *command = through;
}

void line_through(struct trial *trial, const struct match *match, struct command *command,
                  struct point mark, int index)
{
    static const int elevations[LINE_ELEVATIONS] = {60, 160, 260, 360, 470, 590, 700, 800};

    command->angle =
        trial_angle(match, trial_trip(trial, match, command)->end, mark, elevations[index]);
    line_solve_through(trial, match, command, mark);
}

int line_find_through(struct trial *trial, const struct match *match, struct command *command,
                      struct point mark)
{
    struct command tried = *command;
    int least = INT_MAX;

    /* Most marks are in the open, so the lobs come first. */
    for (int i = 0; i < LINE_ELEVATIONS && least > GOOD_LINE; i++) {
        line_through(trial, match, &tried, mark, (i + LINE_ELEVATIONS / 2) % LINE_ELEVATIONS);

        int miss = line_miss(trial, match, &tried, mark);
        if (miss < least) {
            least = miss;
            *command = tried;
        }
    }
    return least;
}
