#include "game/map_warnings.h"

#include "base/translate.h"

enum { DUEL = 2 };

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

void map_warn(const struct map *map, const struct ground *rested, struct problems *warnings)
{
    struct fall fall = map_fall(map, rested);

    if (fall_is_much(fall)) {
        struct error warning;

        error_set(&warning, _("%d%% of the ground falls, flows or crumbles before the first shot"),
                  100 * fall.moved / fall.drawn);
        problems_adopt(warnings, &warning);
    }
    int columns[DUEL], rows[DUEL];

    if (map->spawn_count < DUEL && !spawn_points_safe(rested, 0, DUEL, columns, rows))
        warn(warnings, _("there is no dry ground with room for two tanks to start on"));
}
