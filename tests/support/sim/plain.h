/*
 * The ground as the rules word it: a byte a cell, and every column of every awake row scanned at
 * every step. It is what the tuned code is checked against, and measured against.
 */
#ifndef SUPPORT_SIM_PLAIN_H
#define SUPPORT_SIM_PLAIN_H

#include "ground/ground.h"
#include "ground/settle.h"

enum plain_move { PLAIN_NONE, PLAIN_CREEP, PLAIN_SLIDE, PLAIN_FALL }; /* weakest first */

struct plain_request {
    int16_t x, y, to_x, to_y;
    uint8_t move;
};

/* Starts as zeroes. Large: keep it off the stack. */
struct plain {
    uint8_t cells[GRID_HEIGHT][GRID_WIDTH];
    uint8_t liquids[GRID_HEIGHT][GRID_WIDTH]; /* a layer of their own */
    bool awake[GRID_HEIGHT];
    bool wet; /* it began with liquid */
    bool timbered, even_split;
    int neck, roll_after, flood_height, still, flowed, crumbled_at;
    uint32_t seed;
    int steps;
    bool forced;
    int64_t moved;

    /* Used within one step. A claim is the index of the best request for a cell, plus one. */
    struct plain_request requests[GRID_HEIGHT * GRID_WIDTH];
    int claims[GRID_HEIGHT][GRID_WIDTH];
};

/* Takes the cells and the awake rows of a ground, and begins a settling. */
void plain_begin(struct plain *plain, const struct ground *ground, uint32_t seed);

/* Each function from here to plain_checksum() does what its namesake in src/ground does. */
bool plain_step(struct plain *plain);
int plain_anchor(struct plain *plain);
int plain_carve(struct plain *plain, int x, int y, int radius);
int plain_pile(struct plain *plain, int x, int y, int radius, enum material material);
int plain_flow(struct plain *plain, int step);
void plain_wake(struct plain *plain, int first, int last);
uint32_t plain_checksum(const struct plain *plain);

/* Whether any cell holds a liquid. */
bool plain_has(const struct plain *plain, enum material liquid);

/* The last part of a step: dousing, sinking and catching. Returns how many cells changed. */
int plain_tend_fuel(struct plain *plain);

/* Does what fire_smother() does. */
int plain_smother(struct plain *plain);

/* Burns all burning timber and oil for one turn. Unlike the ground's fire, it wakes no rows. */
void plain_burn(struct plain *plain, int creep, int oil_depth);

/*
 * Settles a ground on every path that this processor has, and fails the test if any step differs.
 */
void plain_check_settling(struct ground *ground, struct settling *settling, uint32_t seed,
                          int most_steps);

/* The first row whose cells differ, or -1. */
int plain_compare_cells(const struct plain *plain, const struct ground *ground);

#endif
