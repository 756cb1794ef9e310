/*
 * The ground does not know who lit a cell. The match keeps a lighter for each patch of the grid
 * that holds fire. A patch that fire has newly entered takes the lighter of the nearest that was
 * burning before, so credit follows a fire along a beam or down a slope, for any number of turns.
 */
#include "sim/field/burning.h"

#include "ground/fire.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/tank.h"

#include <limits.h>

static struct point middle_of_patch(int row, int column)
{
    return (struct point){(2 * column + 1) * FIRE_PATCH_CELLS * CELL_UNITS / 2,
                          (2 * row + 1) * FIRE_PATCH_CELLS * CELL_UNITS / 2};
}

void burning_find_lighter(const struct lighters *lighters, struct point at, struct blame *blame,
                          int *distance)
{
    for (int row = 0; row < FIRE_PATCH_ROWS; row++) {
        for (uint32_t rest = lighters->burning[row]; rest; rest &= rest - 1) {
            int column = first_cell(rest);
            int away = point_distance(middle_of_patch(row, column), at);

            if (away < *distance) {
                *distance = away;
                *blame = lighters->of[row][column];
            }
        }
    }
}

/* Sets a bit in `patches` for each patch that holds fire, within the plane `mask` unless NULL. */
static void find_patches(uint32_t patches[FIRE_PATCH_ROWS], const struct ground *ground,
                         const uint64_t *mask)
{
    _Static_assert(FIRE_PATCH_CELLS == 32, "a word is two patches wide");

    for (int row = 0; row < FIRE_PATCH_ROWS; row++)
        patches[row] = 0;
    if (!fire_may_burn(ground))
        return;
    FOR_EACH_LOW_WORD (index, ground) {
        uint64_t cells = fire_cells(ground, index) & (mask ? mask[index] : ALL_CELLS);

        if (cells)
            patches[word_y(index) / FIRE_PATCH_CELLS] |=
                (uint32_t)(((uint32_t)cells != 0) | (cells >> FIRE_PATCH_CELLS != 0) << 1)
                << word_x(index) / FIRE_PATCH_CELLS;
    }
}

/* Where the lighter of new fire is looked for. The nearest of those allowed is taken. */
struct origin {
    bool spread;                /* the fire that was burning before */
    const struct turn *shelled; /* the detonations of this turn; may be NULL */
    struct blame otherwise;
};

static struct blame lighter_at(const struct lighters *before, struct origin origin, struct point at)
{
    struct blame blame = origin.otherwise;
    int distance = INT_MAX;

    if (origin.spread)
        burning_find_lighter(before, at, &blame, &distance);
    for (int i = 0; origin.shelled && i < origin.shelled->detonation_count; i++) {
        const struct detonation *detonation = &origin.shelled->detonations[i];

        if (tank_distance(at, detonation->at) < distance) {
            distance = tank_distance(at, detonation->at);
            blame = detonation->blame;
        }
    }
    return blame;
}

/* Gives each patch that has newly caught a lighter, and returns the last of them that it gave. */
static struct blame update_lighters(struct match *match, struct origin origin)
{
    struct lighters *lighters = &match->lighters, before = *lighters;
    struct blame blame = origin.otherwise;

    find_patches(lighters->burning, &match->ground, NULL);
    for (int row = 0; row < FIRE_PATCH_ROWS; row++) {
        for (uint32_t rest = lighters->burning[row] & ~before.burning[row]; rest;
             rest &= rest - 1) {
            int column = first_cell(rest);

            blame = lighter_at(&before, origin, middle_of_patch(row, column));
            lighters->of[row][column] = blame;
        }
    }
    return blame;
}

static void report(struct turn *turn, const struct match *match, enum event_kind kind,
                   struct blame blame, int cells)
{
    if (cells > 0)
        harm_report(turn, match, NOBODY, blame, (struct event){.kind = kind, .amount = cells});
}

void burning_begin_turn(struct turn *turn, struct match *match)
{
    const struct ground *ground = &match->ground;

    update_lighters(match, (struct origin){.otherwise = NO_BLAME});
    turn->began_with_fire = ground->timber_may_burn;
    for (int word = 0; turn->began_with_fire && word < PLANE_WORDS; word++)
        turn->old_fire[word] = cells_of(ground, word, BURNING_TIMBER);
}

void burning_claim(struct turn *turn, struct match *match, struct blame blame, int lit)
{
    update_lighters(match, (struct origin){.otherwise = blame});
    report(turn, match, EVENT_IGNITED, blame, lit);
}

void burning_review(struct turn *turn, struct match *match)
{
    const struct fire_tally *tally = &match->ground.fire_tally;
    struct origin origin = {true, tally->lit_by_lava > 0 ? turn : NULL, NO_BLAME};

    /* What the fire itself has let out is the doing of its lighter, and not of the turn's shot. */
    if (turn->has_burnt)
        origin.shelled = NULL;

    int smothered = fire_smother(&match->ground);
    report(turn, match, EVENT_IGNITED, update_lighters(match, origin), tally->lit);
    report(turn, match, EVENT_DOUSED, NO_BLAME, tally->doused + smothered);
}

bool burning_advance(struct turn *turn, struct match *match)
{
    const struct fire_rules *rules = &match->setup.rules->fire;
    struct ground *ground = &match->ground;
    const uint64_t *old = turn->began_with_fire ? turn->old_fire : NULL;
    uint32_t ending[FIRE_PATCH_ROWS] = {0}, any = 0; /* the patches in which timber will go */

    if (old)
        find_patches(ending, ground, old);
    for (int row = 0; row < FIRE_PATCH_ROWS; row++)
        any |= ending[row];
    if (!any && liquid_volume(ground, BURNING_OIL) == 0)
        return false;

    /* Only timber that goes can bring anything down, so the lighter of a pool nearby is spared. */
    turn->burnt = match->lighters;
    for (int row = 0; any && row < FIRE_PATCH_ROWS; row++)
        turn->burnt.burning[row] &= ending[row];
    turn->has_burnt = true;
    turn->first_after_burning = turn->detonation_count;
    if (any)
        fire_burn_timber(ground, old, rules->creep);
    fire_burn_oil(ground, rules->oil_depth);
    update_lighters(match, (struct origin){.spread = true, .otherwise = NO_BLAME});
    report(turn, match, EVENT_BURNTTHROUGH, NO_BLAME, ground_anchor(ground));
    return true;
}
