#include "format/rules/metres.h"

#include "base/arith.h"
#include "base/translate.h"
#include "format/rules/parts.h"
#include "sim/match.h"

#include <assert.h>
#include <string.h>

enum {
    CELL_PIXELS = 2,
    SHORT_REACH = 4 * CELL_UNITS, /* a blast of less reach hardly gets to the middle of a hull */
};

/* A distance that the simulation measures in steps that are shorter than a metre. */
static const struct fine_distance {
    const char *key;
    int steps;       /* in a metre */
    int least, most; /* in steps */
} fine_distances[] = {
    {"reach", CELL_UNITS, 1, MAX_REACH},
    {"sense", CELL_UNITS, 0, MAX_REACH},
    {"lift", CELL_UNITS, 0, MAX_REACH},
    {"safe_fall", CELL_PIXELS, 0, CELL_PIXELS *GRID_HEIGHT},
};

static const struct fine_distance *find_distance(const char *key)
{
    for (int i = 0; i < COUNT_OF(fine_distances); i++)
        if (strcmp(fine_distances[i].key, key) == 0)
            return &fine_distances[i];
    return NULL;
}

typedef void distance_visitor(json_t *object, const struct fine_distance *distance,
                              struct problems *problems);

/*
 * Calls `visit` with each object in `json` that gives a fine distance as a number. `depth` is 0 for
 * the whole file. The keys of a kit's "stock" are weapons, so a "lift" there is no distance.
 */
static void visit_distances(json_t *json, int depth, distance_visitor *visit,
                            struct problems *problems)
{
    const char *key;
    size_t index;
    json_t *value;

    json_object_foreach (json, key, value) {
        if (json_is_number(value) && find_distance(key)) {
            visit(json, find_distance(key), problems); /* this may release `value` */
            continue;
        }
        if ((!json_is_object(value) && !json_is_array(value)) ||
            (depth == 0 && (strcmp(key, "extends") == 0 || strcmp(key, "carried") == 0)) ||
            (depth > 1 && strcmp(key, "stock") == 0))
            continue;

        size_t mark = problems_enter_key(problems, key);
        visit_distances(value, depth + 1, visit, problems);
        problems_leave(problems, mark);
    }
    json_array_foreach (json, index, value) {
        size_t mark = problems_enter_index(problems, index);

        visit_distances(value, depth + 1, visit, problems);
        problems_leave(problems, mark);
    }
}

static void rewrite_in_metres(json_t *object, const struct fine_distance *distance,
                              struct problems *problems)
{
    struct members old = members_of(problems, object);
    int steps = member_needed_number(&old, distance->key, distance->least, distance->most);

    json_object_set_new(object, distance->key,
                        steps % distance->steps ? json_real((double)steps / distance->steps)
                                                : json_integer(steps / distance->steps));
}

void metres_from_old_format(json_t *file, struct problems *problems)
{
    visit_distances(file, 0, rewrite_in_metres, problems);
}

/* The whole number of steps that is nearest to a JSON number of metres, or -1 if out of range. */
static int steps_of(const json_t *metres, const struct fine_distance *distance)
{
    double steps = json_number_value(metres) * distance->steps;

    if (!json_is_number(metres) || steps < 0 || steps > distance->most)
        return -1;

    int nearest = (int)(2 * steps + 1) / 2;
    return nearest < distance->least ? -1 : nearest;
}

static void rewrite_in_steps(json_t *object, const struct fine_distance *distance,
                             struct problems *problems)
{
    (void)problems;
    json_object_set_new(object, distance->key,
                        json_integer(steps_of(json_object_get(object, distance->key), distance)));
}

void metres_to_steps(json_t *file)
{
    struct problems none = {0};

    visit_distances(file, 0, rewrite_in_steps, &none);
}

int member_metres(struct members *object, const char *key)
{
    const struct fine_distance *distance = find_distance(key);
    const json_t *metres = member_get(object, key);

    assert(distance);
    if (metres && steps_of(metres, distance) < 0)
        problems_add_at(object->problems, key,
                        distance->least ? _("expected metres: more than 0, and at most %d")
                                        : _("expected metres, from 0 to %d"),
                        distance->most / distance->steps);
    return max(steps_of(metres, distance), distance->least);
}

static void warn_if_short(json_t *object, const struct fine_distance *distance,
                          struct problems *warnings)
{
    json_int_t steps = json_integer_value(json_object_get(object, distance->key));

    if (strcmp(distance->key, "reach") == 0 && steps > 1 && steps < SHORT_REACH)
        problems_add_at(warnings, distance->key,
                        _("this counts 32nds of a metre; for metres, give the file \"format\": %d"),
                        METRES_FORMAT);
}

void metres_warn_of_old_format(const json_t *file, struct problems *warnings)
{
    visit_distances((json_t *)file, 0, warn_if_short, warnings);
}
