/*
 * Canyon: mesas, arches and balanced rocks, each on a plinth that rises from a sandy floor.
 *
 * A plinth's scarp is too steep to spawn on, and keeps tanks far enough from the cliff above it
 * that a shell can clear the top.
 */
#include "base/arith.h"
#include "base/hash.h"
#include "ground/planes.h"
#include "landscape/terrain.h"

#include <stdlib.h>
#include <string.h>

enum form { MESA, ARCH, HOODOO };

enum {
    MOST_BUTTES = 4,
    THINNEST = 14, /* of a neck or a leg; one well-placed shell cuts that */
    SCARP_WIDTH = 35,
    SCARP_GRADE = 11 * FINE / 8,
    FOOTING = 2, /* rows that a butte is sunk into its plinth */
    /* The cells of rock that hold the loose beds inside a cliff, in editions 1 and 2. */
    THIN_SKIN = 10,
    THICK_SKIN = 19,
};

struct butte {
    enum form form;
    int left, right; /* the lips of its cap; a mesa's may lie off the map */
    int top, bench;  /* the rows of its cap and of its plinth */
};

struct canyon {
    int count;
    struct butte buttes[MOST_BUTTES];
};

static void lay_out(struct draws *draws, struct canyon *canyon)
{
    static const struct {
        int least, most;
    } widths[] = {[MESA] = {170, 340}, [ARCH] = {200, 310}, [HOODOO] = {100, 140}};
    int forms[MOST_BUTTES] = {MESA, ARCH, HOODOO, MESA};
    int x = 0;

    canyon->count = draw_number(draws, 0, 3) ? 3 : MOST_BUTTES;
    if (canyon->count == 3 && draw_number(draws, 0, 1))
        forms[2] = draw_number(draws, 0, 2) ? MESA : ARCH;
    shuffle(forms, canyon->count, draw_seed(draws), 0, 0);
    for (int i = 0; i < canyon->count; i++) {
        struct butte *butte = &canyon->buttes[i];

        butte->form = (enum form)forms[i];
        if (i > 0)
            x += (canyon->count == 3 ? draw_number(draws, 150, 310) : draw_number(draws, 170, 220));
        else
            x += butte->form == MESA ? -50 : draw_number(draws, 20, 40);
        butte->left = x;
        x += draw_number(draws, widths[butte->form].least, widths[butte->form].most);
        butte->right = x;
        butte->bench = draw_number(draws, 280, 345);
        butte->top = butte->bench - draw_number(draws, 84, 118);
    }
    x += forms[canyon->count - 1] == MESA ? -50 : draw_number(draws, 20, 40);
    for (int i = 0; i < canyon->count; i++) {
        canyon->buttes[i].left = canyon->buttes[i].left * GRID_WIDTH / x;
        canyon->buttes[i].right = canyon->buttes[i].right * GRID_WIDTH / x;
    }
}

/* How far a column lies outside a butte's lips; negative under the cap. */
static int beyond(const struct butte *butte, int x)
{
    return max(butte->left - x, x - butte->right);
}

/* How far below its bench a plinth lies: a slight crown, the scarp, and then a buried apron. */
static int plinth_drop(int out)
{
    enum { APRON = 80 };

    if (out <= SCARP_WIDTH)
        return max(out * SCARP_GRADE, out * FINE / 8);
    return SCARP_WIDTH * SCARP_GRADE +
           terrain_ease(-APRON * FINE, APRON * FINE, APRON + out - SCARP_WIDTH, 2 * APRON) +
           (out - SCARP_WIDTH) * FINE / 4;
}

static void paint_floor(struct ground *ground, struct draws *draws, const struct canyon *canyon)
{
    static const enum material beds[] = {SAND, SOIL, SCREE};
    int surface[GRID_WIDTH], rock[GRID_WIDTH], bedrock[GRID_WIDTH], rounded[GRID_WIDTH];
    uint32_t swell = draw_seed(draws);
    uint32_t grain = draw_seed(draws);
    uint32_t roots = draw_seed(draws);

    for (int x = 0; x < GRID_WIDTH; x++) {
        surface[x] = 392 * FINE + terrain_wave(swell, x, 60, 10);
        rock[x] = 470 * FINE;
        bedrock[x] = 505 * FINE;
        for (int i = 0; i < canyon->count; i++) {
            const struct butte *butte = &canyon->buttes[i];
            int out = beyond(butte, x), bench = butte->bench * FINE;
            int foot = bench + SCARP_WIDTH * SCARP_GRADE;

            rock[x] = min(rock[x], bench + plinth_drop(out) + terrain_wave(grain, x, 13, 1));
            surface[x] = min(surface[x], foot + terrain_ease(-40 * FINE, 40 * FINE,
                                                             110 + max(out - SCARP_WIDTH, 0), 220));
            bedrock[x] = min(bedrock[x], bench + 84 * FINE + max(out + 30, 0) * FINE * 3 / 4);
        }
        bedrock[x] += terrain_rough(roots, x, 70, 10);
    }
    memcpy(rounded, rock, sizeof rounded);
    terrain_smooth(rounded, 22);
    for (int x = 0; x < GRID_WIDTH; x++)
        rock[x] = min(rock[x], max(rounded[x], surface[x] + 16 * FINE));
    terrain_smooth(bedrock, 16);
    terrain_smooth(surface, 8);
    terrain_repose(surface, rock, NULL);
    for (int x = 0; x < GRID_WIDTH; x++) {
        int shares[] = {4 * FINE + terrain_wave(roots, x, 60, 1), 3 * FINE, 3 * FINE};

        terrain_layer(ground, x, surface[x], rock[x], beds, shares, COUNT_OF(beds));
        terrain_fill(ground, x, rock[x], bedrock[x], ROCK);
        terrain_fill(ground, x, max(bedrock[x], rock[x]), GRID_HEIGHT * FINE, BEDROCK);
    }
}

/* One side of a butte: a cap, then a hollow that is deepest at the waist, then a flaring foot. */
struct cliff {
    int cap, waist; /* rows below the top */
    int undercut;
    int batter; /* how far the top stands back from the foot */
    uint32_t ledges;
};

static struct cliff roll_cliff(struct draws *draws, int height, int undercut, int batter)
{
    struct cliff cliff = {.undercut = undercut, .batter = batter};

    cliff.cap = draw_number(draws, 16, 28);
    cliff.waist = height * draw_number(draws, 54, 68) / 100;
    cliff.ledges = draw_seed(draws);
    return cliff;
}

/* How many columns a cliff stands back from the lip, `down` rows below the top. */
static int cliff_inset(const struct cliff *cliff, int height, int down)
{
    int shoulder = 12 - terrain_dome(12, min(down - cliff->cap, 0), cliff->cap + 1);
    int roof = cliff->waist - cliff->cap;
    int hollow = terrain_dome(cliff->undercut, cliff->waist - down, roof);

    if (down > cliff->waist)
        hollow = terrain_dome(cliff->undercut, down - cliff->waist, height - cliff->waist + 6);
    return shoulder + hollow + terrain_ramp(cliff->batter, 0, down, height) +
           terrain_rough(cliff->ledges, down, 13, 4) / FINE;
}

static void paint_tower(struct ground *ground, const struct butte *butte, const struct cliff *left,
                        const struct cliff *right)
{
    int height = butte->bench - butte->top;

    for (int down = 0; down <= height + FOOTING; down++) {
        int from = butte->left + cliff_inset(left, height, down);
        int to = butte->right - cliff_inset(right, height, down);
        int middle = (from + to) / 2, y = butte->top + down;

        ground_set_box(ground, min(from, middle - THINNEST / 2), max(to, middle + THINNEST / 2), y,
                       y, ROCK);
    }
}

/* One face overhangs, and the other leans back. */
static void paint_mesa(struct ground *ground, struct draws *draws, const struct butte *butte)
{
    int width = butte->right - butte->left, height = butte->bench - butte->top;
    struct cliff face = roll_cliff(draws, height, width * draw_number(draws, 20, 36) / 100, 0);
    struct cliff back = roll_cliff(draws, height, 6, width * draw_number(draws, 10, 24) / 100);

    if (butte->right >= GRID_WIDTH || (butte->left >= 0 && draw_number(draws, 0, 1)))
        paint_tower(ground, butte, &face, &back);
    else
        paint_tower(ground, butte, &back, &face);
}

static void paint_hoodoo(struct ground *ground, struct draws *draws, const struct butte *butte)
{
    int height = butte->bench - butte->top;
    int cut = butte->right - butte->left - draw_number(draws, 14, 22);
    int left_cut = cut * draw_number(draws, 38, 62) / 100;
    struct cliff left = roll_cliff(draws, height, left_cut, 0);
    struct cliff right = roll_cliff(draws, height, cut - left_cut, 0);

    paint_tower(ground, butte, &left, &right);
}

/* One half of an arch. Its columns are counted inward from its own lip. */
struct pier {
    int reach;    /* to the crown */
    int shoulder; /* how far the top stands back */
    int thickness;
    uint32_t outside, inside;
};

static struct pier roll_pier(struct draws *draws, int reach)
{
    struct pier pier = {.reach = reach};

    pier.shoulder = reach * draw_number(draws, 26, 62) / 100;
    pier.thickness = draw_number(draws, THINNEST + 2, THINNEST + 8);
    pier.outside = draw_seed(draws);
    pier.inside = draw_seed(draws);
    return pier;
}

/* Where a pier's rock begins and ends, `down` rows below the top of a span `depth` rows deep. */
static void cut_pier(const struct pier *pier, int height, int depth, int down, int *from, int *to)
{
    enum { FLARE = 14 };
    int waist = height * 2 / 3;
    int above = max(waist - down, 0);
    int flare = terrain_ease(0, 2 * FLARE, down - waist, 2 * (height - waist));
    int lean = FLARE / 2 + terrain_rough(pier->outside, down, 22, 3) / FINE;
    int window = pier->reach - FLARE / 2 - pier->thickness;

    *from = lean - flare / 2 + pier->shoulder - terrain_dome(pier->shoulder, above, waist + 1);
    *to = lean + flare * flare / 6 + pier->thickness + window -
          terrain_dome(window, above, waist - depth) +
          terrain_wave(pier->inside, down, 9, 1 + above / 8) / FINE;
    if (down <= depth)
        *to = pier->reach;
}

/*
 * Rock stands while anything joins it to bedrock, so a solid arch would outlast either leg. This
 * one is cracked through the crown, where its halves touch only at the corners of cells.
 */
static void paint_arch(struct ground *ground, struct draws *draws, const struct butte *butte)
{
    int width = butte->right - butte->left, height = butte->bench - butte->top;
    int depth = draw_number(draws, 18, 26);
    struct pier left = roll_pier(draws, width * draw_number(draws, 36, 64) / 100);
    struct pier right = roll_pier(draws, width - left.reach);
    int crack = butte->left + left.reach - depth / 2;

    for (int down = 0, from, to; down <= height + FOOTING; down++) {
        int y = butte->top + down;

        cut_pier(&left, height, depth, down, &from, &to);
        ground_set_box(ground, butte->left + from, butte->left + to, y, y, ROCK);
        cut_pier(&right, height, depth, down, &from, &to);
        ground_set_box(ground, butte->right - to, butte->right - from, y, y, ROCK);
        if (down < height / 2)
            ground_set(ground, crack + min(down, depth), y, down < depth ? SCREE : EMPTY);
    }
}

/* Finds the rock that lies `skin` cells or more from anything else. */
static void find_core(const struct ground *ground, int skin, uint64_t core[PLANE_WORDS])
{
    uint64_t before[PLANE_WORDS];

    memcpy(core, ground->planes[RIGID_PLANE], sizeof before);
    for (int pass = 0; pass < skin; pass++) {
        memcpy(before, core, sizeof before);
        for (int word = plane_word(0, 0); word <= plane_word(GRID_WIDTH - 1, GRID_HEIGHT - 1);
             word++)
            core[word] &= before[word - NEXT_ROW] & before[word + NEXT_ROW] &
                          (before[word] << 1 | before[word - NEXT_STRIP] >> 63) &
                          (before[word] >> 1 | before[word + NEXT_STRIP] << 63);
    }
    for (int word = 0; word < PLANE_WORDS; word++)
        core[word] &= cells_of(ground, word, ROCK);
}

/* Level beds run through every cliff at the same heights, and pour out where it is breached. */
static void inlay_beds(struct ground *ground, struct draws *draws, int skin)
{
    static const enum material beds[] = {SOIL, SAND, ROCK, SOIL, ROCK, SAND, SOIL, ROCK};
    enum { HIGHEST_BED = 130, LOWEST_BED = 385 };
    uint64_t core[PLANE_WORDS];
    int sag[GRID_WIDTH];
    int dip = draw_number(draws, -20, 20) * FINE;
    int first = draw_number(draws, 0, COUNT_OF(beds) - 1);
    uint32_t folds = draw_seed(draws);

    find_core(ground, skin, core);
    for (int x = 0; x < GRID_WIDTH; x++)
        sag[x] = floor_div(terrain_ramp(-dip, dip, x, GRID_WIDTH) + terrain_wave(folds, x, 120, 5),
                           FINE);
    for (int bed = first, top = HIGHEST_BED; top < LOWEST_BED; bed++) {
        enum material material = beds[bed % COUNT_OF(beds)];
        int thickness = material == ROCK ? draw_number(draws, 14, 22) : draw_number(draws, 20, 34);

        for (int x = 0; x < GRID_WIDTH && material != ROCK; x++)
            for (int y = top + sag[x]; y < top + sag[x] + thickness; y++)
                if (core[plane_word(x, y)] >> x % 64 & 1)
                    set_cells(ground, plane_word(x, y), UINT64_C(1) << x % 64, material);
        top += thickness;
    }
}

static void drift_sand(struct ground *ground, struct draws *draws, const struct canyon *canyon)
{
    int surface[GRID_WIDTH], floor[GRID_WIDTH];
    uint32_t drifts = draw_seed(draws);

    ground_tops(ground, floor);
    for (int x = 0; x < GRID_WIDTH; x++) {
        surface[x] = floor[x] *= FINE;
        for (int i = 0; i < canyon->count; i++)
            if (beyond(&canyon->buttes[i], x) < 0 && floor[x] < (canyon->buttes[i].top + 30) * FINE)
                surface[x] = (canyon->buttes[i].top - 17) * FINE + terrain_wave(drifts, x, 56, 6);
    }
    terrain_repose(surface, floor, NULL);
    for (int x = 0; x < GRID_WIDTH; x++)
        terrain_fill(ground, x, surface[x], floor[x], SAND);
}

static void paint_buttes(struct ground *ground, struct draws *draws, const struct canyon *canyon,
                         enum form form,
                         void (*paint)(struct ground *, struct draws *, const struct butte *))
{
    for (int i = 0; i < canyon->count; i++)
        if (canyon->buttes[i].form == form)
            paint(ground, draws, &canyon->buttes[i]);
}

static void paint_canyon(struct ground *ground, uint32_t seed, int skin)
{
    struct draws draws = {seed, 0};
    struct canyon canyon;

    ground_clear(ground);
    lay_out(&draws, &canyon);
    paint_floor(ground, &draws, &canyon);
    paint_buttes(ground, &draws, &canyon, MESA, paint_mesa);
    inlay_beds(ground, &draws, skin);
    paint_buttes(ground, &draws, &canyon, ARCH, paint_arch);
    paint_buttes(ground, &draws, &canyon, HOODOO, paint_hoodoo);
    drift_sand(ground, &draws, &canyon);
}

void canyon_paint(struct ground *ground, uint32_t seed)
{
    paint_canyon(ground, seed, THIN_SKIN);
}

void canyon_paint_thick(struct ground *ground, uint32_t seed)
{
    paint_canyon(ground, seed, THICK_SKIN);
}
