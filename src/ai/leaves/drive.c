/* The actions that choose where to shoot from. They affect the plans that are made after them. */
#include "ai/reply.h"

#include "base/translate.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/trip.h"

#include <stdlib.h>

enum { SETTLE_STEPS = 60 }; /* enough steps of settling to see a ledge fall */
enum way { WAY_TOWARD, WAY_AWAY, WAY_UPHILL, WAY_DOWNHILL, WAY_RANDOM };

static const char *const ways[] = {"toward", "away", "uphill", "downhill", "random", NULL};

/* Where a drive ends, if the tank gets anywhere by it, unhurt. */
static bool try_drive(const struct ai_context *context, int cells, struct point *end)
{
    struct trip trip;

    trip_plan(context->match, context->slot, &(struct command){.drive = cells}, &trip);
    *end = trip.end;
    return trip.cells > 0 && trip.harm <= 0 && !trip.out_of_map;
}

static enum node_status set_drive(struct ai_context *context, struct call *call, struct point end)
{
    int cells = (end.x - context_tank(context)->at.x) / CELL_UNITS;

    context->blackboard.move = (struct command){.drive = cells};
    call_say_number(call, cells < 0 ? _("%d m left") : _("%d m right"), abs(cells), "");
    return SUCCEEDED;
}

static int progress(const struct ai_context *context, const struct call *call, struct point end)
{
    struct point from = context_tank(context)->at;
    int target = context->match->tanks[context->blackboard.target].at.x;
    int closer = abs(target - from.x) - abs(target - end.x);

    switch (call_arg(call, "way")) {
    case WAY_TOWARD:
        return closer;
    case WAY_AWAY:
        return -closer;
    case WAY_UPHILL:
        return from.y - end.y;
    case WAY_DOWNHILL:
        return end.y - from.y;
    default:
        return 1 + (context_draw(context, call, 2) == (end.x > from.x));
    }
}

static enum node_status drive(struct ai_context *context, struct call *call)
{
    struct point best = {0}, end;
    int most = 0;

    for (int side = -1; side <= 1; side += 2) {
        if (try_drive(context, side * call_arg(call, "cells"), &end) &&
            progress(context, call, end) > most) {
            most = progress(context, call, end);
            best = end;
        }
    }
    return most > 0 ? set_drive(context, call, best) : FAILED;
}

static int reply_at(struct ai_context *context, struct point at)
{
    trial_copy(&context->trial, &context->after, context->match);
    context->after.tanks[context->slot].at = at;
    return reply_harm(context, &context->after, SETTLE_STEPS);
}

/*
 * The first step measures the threat here, and each later one at a spot on alternate sides, ever
 * farther out. The cursor is the threat that a spot must get under.
 */
static enum node_status seek_cover(struct ai_context *context, struct call *call)
{
    int pairs = call_arg(call, "pairs");
    int cells = call_arg(call, "cells") * ((call->step + 1) / 2) / pairs;
    struct point end;

    if (call->step == 0) {
        if (!try_drive(context, -1, &end) && !try_drive(context, 1, &end))
            return FAILED;
        call->cursor = reply_at(context, context_tank(context)->at) - call_arg(call, "gain") + 1;
    } else if (try_drive(context, call->step % 2 ? cells : -cells, &end)) {
        int threat = reply_at(context, end);

        if (threat < call->cursor) {
            call->cursor = threat;
            *call->note = '\0';
            set_drive(context, call, end);
        }
    }
    return call->step < 2 * pairs && call->cursor > 0 ? RUNNING : status_of(*call->note);
}

static enum node_status stay(struct ai_context *context, struct call *call)
{
    (void)call;
    context->blackboard.move = (struct command){0};
    return SUCCEEDED;
}

const struct leaf drive_leaves[] = {
    {"drive", N_("Drives one way."), NODE_ACTION, TREE_TURN, drive,
     .params = {CHOICE_PARAM("way", WAY_TOWARD, ways), NUMBER_PARAM("cells", 14, 1, GRID_WIDTH)}},
    {"seek_cover", N_("Drives to where the answer would hurt least."), NODE_ACTION, TREE_TURN,
     seek_cover,
     .params = {NUMBER_PARAM("cells", 28, 1, GRID_WIDTH), NUMBER_PARAM("pairs", 2, 1, 8),
                NUMBER_PARAM("gain", 15, 1, 1000)}},
    {"stay", N_("Cancels the drive."), NODE_ACTION, TREE_TURN, .run = stay},
    {0},
};
