/*
 * Fire in the ground. A cell that burns holds a material of its own, BURNING_TIMBER or BURNING_OIL,
 * so it is stored, hashed and drawn as any other is. docs/ground.md has the rules.
 */
#ifndef GROUND_FIRE_H
#define GROUND_FIRE_H

#include "ground/liquid.h"
#include "ground/planes.h"

/* Whether anything may be burning. It can be true for a while after the last fire has gone. */
static inline bool fire_may_burn(const struct ground *ground)
{
    return ground->timber_may_burn || liquid_volume(ground, BURNING_OIL) > 0;
}

/* Whether anything may burn or catch fire. If not, no function here changes the ground. */
static inline bool fire_has_fuel(const struct ground *ground)
{
    return ground->may_have_timber || liquid_volume(ground, OIL) > 0 || fire_may_burn(ground);
}

/* The cells of one word that burn. */
static inline uint64_t fire_cells(const struct ground *ground, int word)
{
    return cells_of(ground, word, BURNING_TIMBER) | cells_of(ground, word, BURNING_OIL);
}

/* Lights the fuel within `radius` cells of (x, y), and lets it catch. Returns the cells lit. */
int fire_light(struct ground *ground, int x, int y, int radius);

/*
 * Puts out each piece of burning timber that touches water in one of `rows`, and each piece of
 * burning oil that lies under water there. Adds the rows that it changes to `changed`.
 */
void fire_douse(struct ground *ground, const struct rows *rows, struct rows *changed,
                struct fire_tally *tally);

/*
 * Lights each piece of oil that touches lava or fire in one of `rows`, and then each cell of timber
 * that touches lava or burning oil, but no water. Adds the rows that it changes to `changed`.
 */
void fire_catch(struct ground *ground, const struct rows *rows, struct rows *changed,
                struct fire_tally *tally);

/* Puts out each piece of burning timber that touches nothing but solids. Returns its cells. */
int fire_smother(struct ground *ground);

/*
 * Burns timber for one turn: what burns within the plane `old` lights all timber within `creep`
 * steps of it, and is then gone.
 */
void fire_burn_timber(struct ground *ground, const uint64_t old[PLANE_WORDS], int creep);

/* Burns oil for one turn: each unbroken column of it loses `depth` cells from its top. */
void fire_burn_oil(struct ground *ground, int depth);

#endif
