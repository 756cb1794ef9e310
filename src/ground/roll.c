/*
 * In an ordinary step a slope moves only its skin, and by one cell, so it carries less than a cell
 * in every two steps however much is waiting above. A roll takes the rows from the bottom up, and
 * moves each mobile cell all the way to its rest. That uncovers a cell of the row above, which goes
 * next, so one roll takes a whole layer off a slope. docs/ground.md has the rules.
 *
 * The cells of a layer all go the same way. So a roll keeps the trails of the latest few, and a
 * cell that meets one skips to its end. Only a cell that comes to rest can spoil a trail, since the
 * cells that leave later are all above it.
 *
 * A roll finds its work on the stepper's list of blocks. It leaves there the blocks that it has
 * changed, with the changed cells as their falls, which is where the liquids look for them.
 */
#include "ground/roll.h"

#include "ground/planes.h"
#include "ground/stepper_parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    REACH = 2,            /* columns to each side of a cell that bear on its moves */
    NO_MOVE = GRID_WIDTH, /* in place of a number of columns */
    TRAILS = 5,           /* how many a roll keeps, the spare one included */
};

/* The way that a cell has rolled, as far as any cell of its material would still follow it. */
struct trail {
    enum material material;
    int first, last;              /* rows; `last` is -1 for no trail */
    int16_t columns[GRID_HEIGHT]; /* by row */
};

struct roll {
    struct stepper *stepper;
    struct ground *ground;
    uint16_t due[GRID_HEIGHT];    /* by row: a bit for each strip that may hold a mobile cell */
    uint16_t places[PLANE_WORDS]; /* by block: its place on the stepper's list, if it is listed */
    struct trail trails[TRAILS];
    int spare; /* the index of the trail that the next cell begins in */
    int moves; /* rows that cells have gone down, in all */
};

/* A loose cell on its way. */
struct grain {
    int x, y, creep_chance;
};

/* The solids of a row within REACH columns of column x, which is bit REACH. */
static unsigned solids_around(const struct stepper *stepper, int x, int y)
{
    return (unsigned)plane_cells_from(stepper->filled, x - REACH, y);
}

static bool gate_is_open(const struct stepper *stepper, struct grain grain)
{
    if (grain.creep_chance == 0 || grain.creep_chance == WHOLE_SHARE)
        return grain.creep_chance != 0;
    return bits(chance(stepper->seed ^ CREEP_SALT, grain.x, grain.y, 0), 16, 8) <
           grain.creep_chance;
}

/* How many columns a standing grain can go toward side d: 1 by a slide, 2 by a creep, or else 0. */
static inline int stride(const struct stepper *stepper, struct grain grain, unsigned beside,
                         unsigned below, int d)
{
    unsigned near = 1u << (REACH + d), far = 1u << (REACH + 2 * d);

    if (beside & near)
        return 0;
    if (!(below & near))
        return 1;
    return !((beside | below) & far) && gate_is_open(stepper, grain) ? 2 : 0;
}

/* How many columns to the right a grain goes as it takes its next row down, or NO_MOVE. */
static inline int next_move(const struct stepper *stepper, struct grain grain)
{
    unsigned below = solids_around(stepper, grain.x, grain.y + 1);

    if (!(below >> REACH & 1))
        return 0;

    unsigned beside = solids_around(stepper, grain.x, grain.y);
    int left = stride(stepper, grain, beside, below, -1);
    int right = stride(stepper, grain, beside, below, 1);

    if (left && right)
        return stepper_looks_right(stepper, grain.x, grain.y) ? right : -left;
    return left ? -left : right ? right : NO_MOVE;
}

static struct grain grain_at(const struct ground *ground, int x, int y)
{
    return (struct grain){x, y, material_row(ground_at(ground, x, y))->creep_chance};
}

/* Puts a loose material into an empty cell or EMPTY into a loose one, and lists the change. */
static void change_cell(struct roll *roll, int x, int y, enum material material)
{
    struct stepper *stepper = roll->stepper;
    int lanes = stepper->path->lanes, word = plane_word(x, y), block = word & -lanes;
    uint64_t cell = UINT64_C(1) << x % 64;

    set_solid_cells(roll->ground, word, cell, material);
    stepper->filled[word] ^= cell;
    if (!stepper->listed[block]) {
        roll->places[block] = (uint16_t)stepper->list_length;
        memset(stepper_moves(stepper, lanes, stepper->list_length, FALL), 0,
               (size_t)(MOVE_KINDS * lanes) * sizeof *stepper->moves);
        list_block(stepper, block, true);
    }
    stepper_moves(stepper, lanes, roll->places[block], FALL)[word - block] |= cell;
}

/* Whether a trail crosses row y within `reach` columns of column x. */
static bool trail_passes(const struct trail *trail, int x, int y, int reach)
{
    return y >= trail->first && y <= trail->last && abs(trail->columns[y] - x) <= reach;
}

static struct trail *find_trail(struct roll *roll, enum material material, int x, int y)
{
    for (struct trail *trail = roll->trails; trail < roll->trails + TRAILS; trail++)
        if (trail_passes(trail, x, y, 0) && trail->material == material)
            return trail;
    return NULL;
}

/* Ends each trail before the first of its moves that a new solid at (x, y) bears on. */
static void cut_trails(struct roll *roll, int x, int y)
{
    for (struct trail *trail = roll->trails; trail < roll->trails + TRAILS; trail++) {
        if (trail_passes(trail, x, y - 1, REACH))
            trail->last = y - 1;
        else if (trail_passes(trail, x, y, REACH))
            trail->last = y;
    }
}

/* The last row of the grid that a cell reaches by falling straight down from (x, y). */
static int end_of_fall(const struct stepper *stepper, int x, int y)
{
    const uint64_t *below = &stepper->filled[plane_word(x, 1)];

    while (y < GRID_HEIGHT - 1 && !(below[y] & UINT64_C(1) << x % 64))
        y++;
    return y;
}

/* Moves the loose cell at (x, y) until it has no move, or has left the grid. */
static void roll_cell(struct roll *roll, int x, int y)
{
    enum material material = ground_at(roll->ground, x, y);
    struct grain grain = grain_at(roll->ground, x, y);
    struct trail *spare = &roll->trails[roll->spare], *trail = spare, *met;
    bool inside = true;

    change_cell(roll, x, y, EMPTY);
    grain.y = end_of_fall(roll->stepper, x, y); /* cells that rain down share no trail */
    spare->last = -1;

    int first = grain.y + 1;
    for (int by; (by = next_move(roll->stepper, grain)) != NO_MOVE;) {
        grain.x += by;
        grain.y++;
        if (!(inside = ground_contains(grain.x, grain.y)))
            break;
        if (trail == spare && (met = find_trail(roll, material, grain.x, grain.y))) {
            for (int row = first; row < grain.y; row++)
                met->columns[row] = spare->columns[row];
            trail = met;
            grain.y = met->last;
            grain.x = met->columns[grain.y];
        }
        trail->columns[grain.y] = (int16_t)grain.x;
    }
    trail->material = material;
    trail->first = first;
    trail->last = grain.y - !inside;
    if (trail == spare)
        roll->spare = (roll->spare + 1) % TRAILS;
    if (inside) {
        change_cell(roll, grain.x, grain.y, material);
        cut_trails(roll, grain.x, grain.y);
    }
    roll->moves += grain.y - y;
}

static uint64_t mobile_cells(const struct roll *roll, int strip, int y)
{
    int word = plane_word(64 * strip, y);
    const uint64_t *filled = &roll->stepper->filled[word];
    uint64_t hemmed = filled[NEXT_ROW] & (*filled << 1 | filled[-NEXT_STRIP] >> 63) &
                      (*filled >> 1 | filled[NEXT_STRIP] << 63);
    uint64_t cells = *filled & ~roll->ground->planes[RIGID_PLANE][word] & ~hemmed;

    for (uint64_t rest = cells; rest; rest &= rest - 1)
        if (next_move(roll->stepper, grain_at(roll->ground, 64 * strip + first_cell(rest), y)) ==
            NO_MOVE)
            cells ^= rest & -rest;
    return cells;
}

/* Rolls the cells of row y that are mobile, from the left. Returns the strips that had any. */
static unsigned roll_row(struct roll *roll, int y)
{
    uint64_t mobile[ROW_WORDS];
    unsigned stirred = 0;

    for (unsigned strips = roll->due[y]; strips; strips &= strips - 1) {
        int strip = first_cell(strips);

        mobile[strip] = mobile_cells(roll, strip, y);
        stirred |= (unsigned)(mobile[strip] != 0) << strip;
    }
    for (unsigned strips = stirred; strips; strips &= strips - 1)
        for (uint64_t rest = mobile[first_cell(strips)]; rest; rest &= rest - 1)
            roll_cell(roll, 64 * first_cell(strips) + first_cell(rest), y);
    return stirred;
}

/* Empties the stepper's list, and makes due the woken rows of each block and of those beside it. */
static void take_list(struct roll *roll)
{
    struct stepper *stepper = roll->stepper;

    memset(roll->due, 0, sizeof roll->due);
    while (stepper->list_length > 0) {
        int block = stepper->list[--stepper->list_length];

        stepper->listed[block] = false;
        for (int word = block; word < block + stepper->path->lanes; word++)
            if (stepper->woken_rows[word_y(word) + SPARE_ROWS])
                roll->due[word_y(word)] |= strips_around(1u << word_x(word) / 64);
    }
}

int roll_step(struct stepper *stepper, struct ground *ground, int step)
{
    struct roll roll;
    struct rows stirred = {0};

    stepper->step = step;
    stepper->mobile = 0;
    if (stepper->list_length == 0 || step % ROLL_PERIOD != 0)
        return 0;
    roll.stepper = stepper;
    roll.ground = ground;
    roll.moves = roll.spare = 0;
    for (struct trail *trail = roll.trails; trail < roll.trails + TRAILS; trail++) {
        trail->first = 0;
        trail->last = -1;
    }
    take_list(&roll);
    for (int y = GRID_HEIGHT - 1; y >= 0; y--) {
        unsigned strips = roll.due[y] ? roll_row(&roll, y) : 0;

        if (!strips)
            continue;
        rows_add(&stirred, y);
        if (y > 0)
            roll.due[y - 1] |=
                rows_has(&stepper->woken, y - 1) ? strips_around(strips) : ALL_STRIPS;
    }
    stepper->mobile = stepper->list_length;
    FOR_EACH_ROW (y, &stirred)
        stepper_stir_row(stepper, y);
    return roll.moves;
}
