#include "game/map_warnings.h"

#include "base/translate.h"
#include "ground/liquid.h"

enum { DUEL = 2, HEADROOM = 8 /* rows */ };

static void warn(struct problems *warnings, const char *sentence)
{
    struct error warning;

    error_set(&warning, "%s", sentence);
    problems_adopt(warnings, &warning);
}

void map_warn_of_picture(const char *doubt, struct problems *warnings)
{
    if (doubt)
        warn(warnings, doubt);
}

/* What is wrong with the columns in which frontier starts a duel, or NULL. */
static const char *fault_of_starts(const struct ground *ground)
{
    int columns[DUEL];

    spawn_points_apart(ground, 0, DUEL, columns);
    for (int i = 0; i < DUEL; i++) {
        int top = ground_top(ground, columns[i]);

        if (top < HEADROOM)
            return _("tanks may start on the roof; place spawns with neodeol edit");
        if (top >= GRID_HEIGHT)
            return _("tanks may start over nothing; place spawns with neodeol edit");
        if (liquid_at(ground, columns[i], top - 1) != EMPTY)
            return _("tanks may start in water or lava; place spawns with neodeol edit");
    }
    return NULL;
}

void map_warn(const struct map *map, const struct ground *rested, struct problems *warnings)
{
    struct fall fall = map_fall(map, rested);

    if (fall_is_much(fall)) {
        struct error warning;

        error_set(&warning, _("%d%% of the ground falls, flows or crumbles before the first shot"),
                  100 * fall.moved / fall.drawn);
        problems_adopt(warnings, &warning);
    }
    const char *fault = map->spawn_count < DUEL ? fault_of_starts(rested) : NULL;

    if (fault)
        warn(warnings, fault);
}
