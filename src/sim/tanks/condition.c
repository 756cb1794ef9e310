#include "sim/tanks/condition.h"

#include "base/arith.h"
#include "ground/planes.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"

enum {
    TOUCH_CELLS = 2,  /* how far beside and above a point it touches a material */
    UNDER_CELLS = 10, /* how far down a point is on a material: from a hull's top to its ground */
};

/* Whether any cell of row y, from column `left` to `right`, holds the `material`. */
static bool row_has(const struct ground *ground, int y, int left, int right, enum material material)
{
    right = min(right, GRID_WIDTH - 1);
    for (int x = max(left, 0); x <= right && y >= 0 && y < GRID_HEIGHT; x = (x | 63) + 1) {
        uint64_t columns = UINT64_MAX << x % 64 & UINT64_MAX >> (63 - (min(right, x | 63) & 63));

        if (cells_of(ground, plane_word(x, y), material) & columns)
            return true;
    }
    return false;
}

/* Whether the `material` is in the disc of `radius` cells round the point `at`. */
static bool is_near(const struct ground *ground, struct point at, int radius,
                    enum material material)
{
    struct point cell = point_cell(at);

    for (int dy = -radius; dy <= radius; dy++) {
        int half = isqrt(radius * radius - dy * dy);

        if (row_has(ground, cell.y + dy, cell.x - half, cell.x + half, material))
            return true;
    }
    return false;
}

/* Whether the point `at` touches the `material`, or is just above it with no ground between. */
static bool is_on(const struct ground *ground, struct point at, enum material material)
{
    struct point cell = point_cell(at);
    int y = cell.y;

    while (y < cell.y + UNDER_CELLS && !ground_filled(ground, cell.x, y))
        y++;
    return is_near(ground, at, TOUCH_CELLS, material) ||
           row_has(ground, y, cell.x, cell.x, material);
}

bool condition_met_at(const struct ground *ground, const struct condition *condition,
                      struct point at)
{
    enum material material = (enum material)condition->what;
    int radius = condition->kind == CONDITION_NEAR ? condition->within : TOUCH_CELLS;

    return (condition->kind == CONDITION_ON
                ? is_on(ground, at, material)
                : is_near(ground, at, radius, material)) != condition->negated;
}

static bool side_last_used(const struct match *match, int slot, const struct condition *condition)
{
    for (int ally = 0; ally < match->setup.player_count; ally++) {
        const struct tank *tank = &match->tanks[ally];
        int used = condition->kind == CONDITION_AFTER_WEAPON ? tank->last_weapon : tank->last_skill;

        if (tank->alive && match_allied(match, slot, ally) && used == condition->what)
            return true;
    }
    return false;
}

static bool holds(const struct match *match, const struct condition *condition, int tank,
                  struct stance stance)
{
    enum material material = (enum material)condition->what;

    switch (condition->kind) {
    case CONDITION_JUMPED:
        return stance.jumped;
    case CONDITION_MOVED:
        return stance.moved;
    case CONDITION_ON:
        return tank_stands_on(match, stance.at, material);
    case CONDITION_IN:
        return tank_is_in(match, stance.at, material);
    case CONDITION_NEAR:
        return is_near(&match->ground, tank_middle(stance.at), condition->within, material);
    case CONDITION_HAS:
        return match->tanks[tank].statuses[condition->what] != 0;
    case CONDITION_BURIED:
        return match->tanks[tank].buried;
    case CONDITION_HURT:
        return match->tanks[tank].hp * PERCENT <
               tank_trait(match, tank, TRAIT_HP) * condition->what;
    case CONDITION_AFTER_WEAPON:
    case CONDITION_AFTER_SKILL:
        break;
    }
    return side_last_used(match, tank, condition);
}

bool condition_met_by_tank(const struct match *match, const struct condition *condition, int tank,
                           struct stance stance)
{
    return holds(match, condition, tank, stance) != condition->negated;
}
