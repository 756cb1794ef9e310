/*
 * One step, for any width of vector. Each path's file includes this, having defined what
 * lanes.h asks for.
 *
 * A step is four passes: survey, choose, drop and creep. What a cell does next is a coin's toss,
 * so a branch on it would be mispredicted half of the time. Instead each pass writes its result
 * regardless, and advances its count by a comparison.
 */
#ifndef GROUND_PATHS_STEPPER_PASSES_H
#define GROUND_PATHS_STEPPER_PASSES_H

#include "base/hash.h"
#include "ground/paths/lanes.h"
#include "ground/stepper_parts.h"

PART uint64_t *moves_of(struct stepper *stepper, int index, enum move move)
{
    return stepper_moves(stepper, LANES, index, move);
}

/* chance() for one cell in each lane. Only the low 32 bits of each are meant. */
PART lanes chances(uint32_t seed, int block, lanes cell, int step)
{
    static const uint64_t rows[MOST_LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    lanes key = lanes_times(lanes_place(cell) + (uint32_t)word_x(block), CHANCE_A) ^
                lanes_times(load(rows) + (uint32_t)word_y(block), CHANCE_B) ^
                (seed ^ (uint32_t)step * CHANCE_C);
    lanes h = lanes_times((key & 0xFF) ^ FNV_OFFSET, FNV_PRIME);

    h = lanes_times(h ^ (key >> 8 & 0xFF), FNV_PRIME);
    h = lanes_times(h ^ (key >> 16 & 0xFF), FNV_PRIME);
    h = lanes_times(h ^ (key >> 24 & 0xFF), FNV_PRIME) & UINT32_MAX;
    h = lanes_times(h ^ h >> 15, CHANCE_MIX_1) & UINT32_MAX;
    h = lanes_times(h ^ h >> 13, CHANCE_MIX_2) & UINT32_MAX;
    return h ^ h >> 16;
}

/* The cells of a block that hold one loose material, among cells that are known to be loose. */
PART lanes loose_cells_of(const struct ground *ground, int block, enum material material)
{
    lanes low = load(&ground->planes[0][block]), high = load(&ground->planes[1][block]);
    int code = material_row(material)->code;

    return code == 1 ? ~high : code == 2 ? ~low : low & high;
}

/*
 * Which of `cells` may not creep under this seed, given their creep chance. The answer is kept for
 * each place, so only one material may have a chance between never and always.
 */
PART lanes shut_gates(struct stepper *stepper, int block, lanes cells, int creep_chance)
{
    uint64_t *tried = &stepper->gates[2 * block], *shut = tried + LANES;

    for (lanes rest = cells & ~load(tried); lanes_set(rest); rest &= rest - 1) {
        lanes cell = rest & -rest;
        lanes gate = chances(stepper->seed ^ CREEP_SALT, block, cell, 0) >> 16 & 0xFF;

        store(tried, load(tried) | cell);
        store(shut, load(shut) | (cell & -(((uint64_t)creep_chance - 1 - gate) >> 63)));
    }
    return cells & load(shut);
}

/* Which of `cells`, which are loose and have room to creep, their material lets creep. */
PART lanes let_creep(struct stepper *stepper, const struct ground *ground, int block, lanes cells)
{
    UNROLLED
    for (int code = FORM_LOOSE; code < FORM_RIGID; code++) {
        int chance = material_row(material_of_code(code))->creep_chance;
        lanes own = cells & loose_cells_of(ground, block, material_of_code(code));

        if (chance == 0)
            cells &= ~own;
        else if (chance < WHOLE_SHARE && (LANES > 1 || lanes_set(own)))
            cells &= ~shut_gates(stepper, block, own, chance);
    }
    return cells;
}

/* Notes the moves that are possible in a block, and says whether there are any. */
PART bool find_moves(struct stepper *stepper, const struct ground *ground, int block, int index)
{
    const uint64_t *row = &stepper->filled[block], *below = row + NEXT_ROW;
    lanes loose = load(row) & ~load(&ground->planes[RIGID_PLANE][block]);

    if (LANES > 1) /* a block of one row is listed only once that row has been woken */
        loose &= load(&stepper->woken_rows[word_y(block) + SPARE_ROWS]);

    lanes standing = loose & load(below);
    lanes open_left = ~aside(row, -1), open_right = ~aside(row, 1);
    lanes slide_left = standing & open_left & ~aside(below, -1);
    lanes slide_right = standing & open_right & ~aside(below, 1);
    lanes creep_left = standing & open_left & ~(slide_left | aside(row, -2) | aside(below, -2));
    lanes creep_right = standing & open_right & ~(slide_right | aside(row, 2) | aside(below, 2));
    lanes creep = let_creep(stepper, ground, block, creep_left | creep_right);

    store(moves_of(stepper, index, FALL), loose & ~standing);
    store(moves_of(stepper, index, SLIDE_LEFT), slide_left);
    store(moves_of(stepper, index, SLIDE_RIGHT), slide_right);
    store(moves_of(stepper, index, CREEP_LEFT), creep_left & creep);
    store(moves_of(stepper, index, CREEP_RIGHT), creep_right & creep);
    return lanes_set((loose & ~standing) | slide_left | slide_right | creep) != 0;
}

/* Cuts the list down to the blocks that hold a mobile cell. */
PART void survey(struct stepper *stepper, const struct ground *ground)
{
    int kept = 0;

    for (int i = 0, length = stepper->list_length; i < length; i++) {
        uint16_t block = stepper->list[i];
        bool mobile = find_moves(stepper, ground, block, kept);

        stepper->listed[block] = mobile;
        stepper->list[kept] = block;
        kept += mobile;
    }
    stepper->mobile = stepper->list_length = kept;
}

/* Which of `cells` look right. One hash is taken even for none, as nearly always there is one. */
PART lanes looking_right(const struct stepper *stepper, int block, lanes cells)
{
    lanes right = {0};

    do {
        lanes cell = cells & -cells;

        right |= cell & -(chances(stepper->seed, block, cell, stepper->step) & 1);
        cells ^= cell;
    } while (lanes_set(cells));
    return right;
}

/* Two slides have one target only across a gap of one cell, which is rare. */
static void settle_contests(struct stepper *stepper, const struct ground *ground, int block,
                            uint64_t *left, uint64_t *right, unsigned rows)
{
    for (; rows; rows &= rows - 1) {
        int lane = first_cell(rows);

        left[lane] &= ~stepper_outslid(stepper, ground, block + lane, left[lane], -1);
        right[lane] &= ~stepper_outslid(stepper, ground, block + lane, right[lane], 1);
    }
}

struct counts {
    int drops, creeps;
};

/* Leaves each cell the move on the side that it looks at. */
PART struct counts choose(struct stepper *stepper, const struct ground *ground)
{
    struct counts counts = {0, 0};

    for (int i = 0, mobile = stepper->mobile; i < mobile; i++) {
        int block = stepper->list[i], y = word_y(block);
        lanes fall = load(moves_of(stepper, i, FALL));
        lanes slide_left = load(moves_of(stepper, i, SLIDE_LEFT));
        lanes slide_right = load(moves_of(stepper, i, SLIDE_RIGHT));
        lanes creep_left = load(moves_of(stepper, i, CREEP_LEFT));
        lanes creep_right = load(moves_of(stepper, i, CREEP_RIGHT));
        lanes looking = slide_left | slide_right | creep_left | creep_right;
        lanes right = looking_right(stepper, block, looking);

        store(moves_of(stepper, i, SLIDE_LEFT), slide_left &= ~right);
        store(moves_of(stepper, i, SLIDE_RIGHT), slide_right &= right);
        store(moves_of(stepper, i, CREEP_LEFT), creep_left &= ~right);
        store(moves_of(stepper, i, CREEP_RIGHT), creep_right &= right);
        stepper->drops[counts.drops] = stepper->creeps[counts.creeps] = (uint16_t)i;
        counts.drops += lanes_set(fall | slide_left | slide_right) != 0;
        counts.creeps += lanes_set(creep_left | creep_right) != 0;

        const uint64_t *row = &stepper->filled[block];
        unsigned faced = lanes_set((slide_left & aside(row, -2)) | (slide_right & aside(row, 2)));
        if (faced)
            settle_contests(stepper, ground, block, moves_of(stepper, i, SLIDE_LEFT),
                            moves_of(stepper, i, SLIDE_RIGHT), faced);

        unsigned fresh =
            lanes_set((fall | looking) & ~load(&stepper->stirred_rows[y + SPARE_ROWS]));
        for (; fresh; fresh &= fresh - 1)
            stepper_stir_row(stepper, y + first_cell(fresh));
    }
    return counts;
}

/* Loose cells, as the ground's two low planes. */
struct cargo {
    lanes low, high;
};

PART void land(struct stepper *stepper, struct ground *ground, int block, lanes low, lanes high)
{
    store(&ground->planes[0][block], load(&ground->planes[0][block]) | low);
    store(&ground->planes[1][block], load(&ground->planes[1][block]) | high);
    store(&stepper->filled[block], load(&stepper->filled[block]) | low | high);
}

/*
 * Lands cargo in a block, or with `down` one row lower. `gone` has a bit for each lane that a cell
 * has left, and the blocks above and below that can see those cells are listed.
 */
PART void arrive(struct stepper *stepper, struct ground *ground, int block, struct cargo cargo,
                 bool down, unsigned gone)
{
    list_block(stepper, block - LANES, gone & 1);
    if (!down) {
        land(stepper, ground, block, cargo.low, cargo.high);
        return;
    }
    if (LANES > 1)
        land(stepper, ground, block, lanes_down(cargo.low), lanes_down(cargo.high));
    land(stepper, ground, block + LANES, lanes_over(cargo.low), lanes_over(cargo.high));
    list_block(stepper, block + LANES, gone >> (LANES - 1));
}

/* Makes cargo arrive in the strip on side d of a block. What leaves the grid is lost. */
PART void cross_border(struct stepper *stepper, struct ground *ground, int block, int d,
                       struct cargo cargo, bool down, unsigned gone)
{
    block += d * NEXT_STRIP;
    if (!ground_contains(word_x(block), 0))
        return;
    list_block(stepper, block, true);
    arrive(stepper, ground, block, cargo, down, gone);
}

/* Moves cells of a block, with `down` to the row below. Returns how many moved in each lane. */
PART lanes move(struct stepper *stepper, struct ground *ground, int block, bool down,
                lanes straight, lanes left, lanes right)
{
    lanes gone = straight | left | right;
    lanes low = load(&ground->planes[0][block]), high = load(&ground->planes[1][block]);
    struct cargo cargo = {(low & straight) | (low & left) >> 1 | (low & right) << 1,
                          (high & straight) | (high & left) >> 1 | (high & right) << 1};

    store(&ground->planes[0][block], low & ~gone);
    store(&ground->planes[1][block], high & ~gone);
    store(&stepper->filled[block], load(&stepper->filled[block]) & ~gone);
    arrive(stepper, ground, block, cargo, down, LANES == 1 ? 1 : lanes_set(gone));
    if (lanes_set(gone << 62))
        cross_border(stepper, ground, block, -1,
                     (struct cargo){(low & left) << 63, (high & left) << 63}, down,
                     lanes_set(gone << 62));
    if (lanes_set(gone >> 62))
        cross_border(stepper, ground, block, 1,
                     (struct cargo){(low & right) >> 63, (high & right) >> 63}, down,
                     lanes_set(gone >> 62));

    gone -= gone >> 1 & 0x5555555555555555u;
    gone = (gone & 0x3333333333333333u) + (gone >> 2 & 0x3333333333333333u);
    gone = (gone + (gone >> 4)) & 0x0F0F0F0F0F0F0F0Fu;
    return lanes_times(gone + (gone >> 32), 0x01010101u) >> 24 & 0xFF;
}

static WIDE int step(struct stepper *stepper, struct ground *ground)
{
    lanes none = {0}, moved = {0};
    uint64_t by_lane[LANES], total = 0;

    survey(stepper, ground);

    struct counts counts = choose(stepper, ground);
    for (int i = 0; i < counts.drops; i++) {
        int index = stepper->drops[i];

        moved +=
            move(stepper, ground, stepper->list[index], true, load(moves_of(stepper, index, FALL)),
                 load(moves_of(stepper, index, SLIDE_LEFT)),
                 load(moves_of(stepper, index, SLIDE_RIGHT)));
    }

    /* A creep loses to whatever has just landed on its target. No two creeps share a target. */
    for (int i = 0; i < counts.creeps; i++) {
        int index = stepper->creeps[i], block = stepper->list[index];

        moved +=
            move(stepper, ground, block, false, none,
                 load(moves_of(stepper, index, CREEP_LEFT)) & ~aside(&stepper->filled[block], -1),
                 load(moves_of(stepper, index, CREEP_RIGHT)) & ~aside(&stepper->filled[block], 1));
    }
    store(by_lane, moved);
    for (int lane = 0; lane < LANES; lane++)
        total += by_lane[lane];
    return (int)total;
}

#endif
