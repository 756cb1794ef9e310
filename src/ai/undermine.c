#include "ai/undermine.h"

#include "ai/line.h"
#include "base/arith.h"

enum { SAMPLES = 9 };

bool undermine_search(struct ai_context *context, int effort)
{
    struct supports *supports = &context->supports;
    int64_t before = context->blackboard.searching ? supports_work(supports) : 0;

    if (before >= effort)
        return false;
    if (!context->blackboard.searching)
        supports_begin(supports, context->match);
    else if (!supports_advance(supports, context->match))
        return false;
    context->blackboard.searching = true;
    context->trial.work += supports_work(supports) - before;
    return true;
}

const struct cut *undermine_cut_by(const struct ai_context *context,
                                   const struct detonation *detonation)
{
    struct spot at = {detonation->at.x / CELL_UNITS, detonation->at.y / CELL_UNITS};
    int radius = min(explosive_of_hook(context->match->setup.rules, detonation->hook).radius,
                     detonation->radius);

    return radius > 0 ? supports_cut_at(&context->supports, at, radius) : NULL;
}

static bool breaks(struct ai_context *context, const struct match *match,
                   const struct command *command, const struct cut *cut)
{
    const struct turn *turn = &context->trial.turn;
    struct landing landing;

    trial_fly(&context->trial, match, command, &landing);
    for (int i = 0; i < turn->detonation_count; i++) {
        const struct cut *made = undermine_cut_by(context, &turn->detonations[i]);

        if (made == cut || (made && made->support != NO_SUPPORT && made->support == cut->support))
            return true;
    }
    return false;
}

int undermine_chance(struct ai_context *context, const struct match *match,
                     const struct command *command, const struct cut *cut, struct aim_error error)
{
    int hits = 0;

    for (int i = 0; i < SAMPLES; i++) {
        struct command fired = command_misfired(*command, error, i, SAMPLES);

        hits += breaks(context, match, &fired, cut);
    }
    return PERCENT * hits / SAMPLES;
}

int undermine_aim(struct ai_context *context, const struct match *match, struct command *command,
                  const struct cut *cut, struct aim_error error)
{
    struct command tried = *command;
    int best = 0;

    for (int i = 0; i < LINE_ELEVATIONS && best < PERCENT; i++) {
        line_through(&context->trial, match, &tried, undermine_mark(cut), i);
        if (line_miss(&context->trial, match, &tried, undermine_mark(cut)) >
            cut->reach * CELL_UNITS)
            continue;

        int chance = max(undermine_chance(context, match, &tried, cut, error), 1);
        if (chance > best) {
            best = chance;
            *command = tried;
        }
    }
    return best;
}
