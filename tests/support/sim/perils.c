#include "support/sim/perils.h"

enum { TOP = FLAT_MATCH_SURFACE };

void peril_of_balanced_rock(struct flat_match *flat)
{
    flat_match_fill(flat, PERIL_STEM - 7, TOP - 110, PERIL_STEM + 7, TOP - 1, ROCK);
    flat_match_fill(flat, 460, TOP - 150, 600, TOP - 111, ROCK);
}

void peril_of_silo(struct flat_match *flat)
{
    flat_match_fill(flat, 520, TOP - 170, 620, TOP - 1, ROCK);
    flat_match_fill(flat, 533, TOP - 170, 600, TOP - 40, SAND);
}

void peril_of_perch(struct flat_match *flat)
{
    flat_match_fill(flat, 533, TOP - 90, 547, TOP - 1, ROCK);
    flat_match_fill(flat, 480, TOP - 110, 560, TOP - 91, ROCK);
    flat_match_place(flat, 1, 500);
}

void peril_of_lava_dam(struct flat_match *flat)
{
    flat_match_fill(flat, 440, TOP, 560, TOP + 12, EMPTY);
    flat_match_fill(flat, 380, TOP - 30, 420, TOP - 1, ROCK); /* or it would reach slot 0 */
    flat_match_fill(flat, 570, TOP - 60, 581, TOP - 1, ROCK);
    flat_match_fill(flat, 680, TOP - 60, 720, TOP - 1, ROCK);
    flat_match_fill(flat, 582, TOP - 54, 679, TOP - 1, LAVA);
    flat_match_place(flat, 1, 500);
}
