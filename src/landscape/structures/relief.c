#include "landscape/structures/relief.h"

#include "base/arith.h"
#include "base/memory.h"
#include "landscape/strata.h"

#include <stdlib.h>
#include <string.h>

const struct relief opencast_relief = {
    .salt = 1,
    .floor = 456,
    .hollow = {60, 120},
    .tilt = 16,
    .jitter = 12,
    .rim = 72,
    .bench = 18,
    .buried_percent = 40,
    .depth = 54,
    .beds = {SCREE, SAND, SCREE},
    .seams = {SCREE, SAND},
};

const struct relief millrace_relief = {
    .salt = 2,
    .floor = 446,
    .hollow = {20, 80},
    .tilt = 36,
    .jitter = 16,
    .rim = 60,
    .buried_percent = 40,
    .depth = 72,
    .beds = {SOIL, SOIL, SAND},
    .seams = {SOIL, SOIL},
};

const struct relief galleries_relief = {
    .salt = 3,
    .floor = 474,
    .hollow = {-10, 20},
    .tilt = 6,
    .jitter = 10,
    .ceiling = 192,
    .buried_percent = 30,
    .depth = 40,
    .beds = {SCREE, SOIL, SCREE},
    .seams = {SAND, SOIL},
};

const struct relief oilfield_relief = {
    .salt = 4,
    .floor = 416,
    .hollow = {-20, 20},
    .tilt = 8,
    .jitter = 14,
    .rim = 36,
    .buried_percent = 100,
    .depth = 64,
    .beds = {SAND, SAND, SOIL},
    .seams = {SAND, SOIL},
};

enum {
    FLANK = 22, /* the columns in which a knoll's side falls to the floor of a yard */
    GRAIN = 2,  /* the most by which a flank is uneven, in rows */
    WALL = 14,  /* the columns of rock that close each edge of the map */
    DISH = 10,  /* the rows by which a yard's floor rises from its middle to its edges */
    BEDROCK_ROW = 528,
    SKIN = 16,         /* the least rock over or under a seam, in rows */
    SEAM_SPACING = 38, /* rows */
    SEAM_HALF = 11,    /* half of the thickest seam, in rows */
    TAPER = FINE / 3,  /* the most by which half of a seam thickens in one column */
    ROOF_DEPTH = 96,   /* from the land above a roof to its ceiling, in rows */
};

/* The lines of a cross-section, as terrain.h defines lines, from the top down. */
struct section {
    int land[GRID_WIDTH], roof[GRID_WIDTH], ceiling[GRID_WIDTH]; /* all 0 under the open sky */
    int surface[GRID_WIDTH], rock[GRID_WIDTH];
    int basin[GRID_WIDTH]; /* the bottom of the beds, which run in under the knolls */
    int bedrock[GRID_WIDTH];
};

/*
 * The top of the rock, `out` columns from the edge of high ground whose top is in the row `top`,
 * on the side of a yard. It falls to the yard's floor, and on beneath the yard's beds.
 */
static int flank_at(const struct relief *relief, int top, struct plot yard, int out, int grain)
{
    int drop = max(yard.row - top, 0) * FINE, fallen = terrain_ramp(0, drop, out, FLANK);

    if (out > FLANK)
        return top * FINE + drop + (out - FLANK) * FINE;
    if (relief->bench)
        return top * FINE + fallen - fallen % (relief->bench * FINE);
    return top * FINE + (fallen + terrain_ease(0, drop, out, FLANK)) / 2 + grain * min(out, 8) / 8;
}

/* Draws the surface and the rock of the yard `index`, with the flanks on both sides of it. */
static void shape_yard(struct section *section, const struct relief *relief,
                       const struct layout *layout, int index, uint32_t seed)
{
    struct plot yard = layout->yards[index];
    int rim = layout->ceiling ? layout->ceiling + ROOF_DEPTH : yard.row - relief->rim;
    bool first = index == 0, last = index == layout->knoll_count;
    int left_top = first ? rim : layout->knolls[index - 1].row;
    int right_top = last ? rim : layout->knolls[index].row;
    int half = (yard.right - yard.left) / 2;

    for (int x = yard.left; x < yard.right; x++) {
        int from_left = max(x - yard.left + 1 - (first ? WALL : 0), 0);
        int from_right = max(yard.right - x - (last ? WALL : 0), 0);
        int grain = terrain_wave(seed, x, 9, GRAIN), off = x - plot_middle(yard);

        section->rock[x] = min(flank_at(relief, left_top, yard, from_left, grain),
                               flank_at(relief, right_top, yard, from_right, grain));
        if (relief->shelved)
            section->rock[x] = min(section->rock[x], (yard.row + relief->depth * 2 / 3) * FINE);
        section->surface[x] = yard.row * FINE - DISH * FINE * off / half * off / half;
    }
}

static void shape_floor(struct section *section, const struct relief *relief,
                        const struct layout *layout, struct draws *draws)
{
    uint32_t grain = draw_seed(draws);
    uint32_t roots = draw_seed(draws);

    for (int i = 0; i <= layout->knoll_count; i++)
        shape_yard(section, relief, layout, i, grain);
    for (int i = 0; i < layout->knoll_count; i++)
        for (int x = layout->knolls[i].left; x < layout->knolls[i].right; x++)
            section->surface[x] = section->rock[x] = layout->knolls[i].row * FINE;
    for (int x = 0; x < GRID_WIDTH; x++)
        section->bedrock[x] = BEDROCK_ROW * FINE + terrain_rough(roots, x, 70, 5);
    terrain_repose(section->surface, section->rock, NULL);
    memcpy(section->basin, section->rock, sizeof section->basin);
}

/* The ceiling is level over the middle of each yard, sags between yards, and meets the walls. */
static void shape_roof(struct section *section, const struct layout *layout, struct draws *draws)
{
    enum { LEVEL_REACH = 50, SAG = 22, HAUNCH = 40, TOPSOIL = 16 };
    uint32_t hills = draw_seed(draws);
    uint32_t crags = draw_seed(draws);

    for (int x = 0; x < GRID_WIDTH; x++) {
        int out = GRID_WIDTH, inward = min(x, GRID_WIDTH - 1 - x);

        for (int i = 0; i <= layout->knoll_count; i++)
            out = min(out, max(abs(x - plot_middle(layout->yards[i])) - LEVEL_REACH, 0));
        section->ceiling[x] =
            layout->ceiling * FINE + terrain_ease(0, SAG * FINE, out, 50) +
            terrain_wave(crags, x, 17, 4) * min(out, 20) / 20 + 2 * ROOF_DEPTH * FINE -
            terrain_dome(2 * ROOF_DEPTH * FINE, min(inward - WALL - HAUNCH, 0), HAUNCH + 1);
        section->ceiling[x] = min(section->ceiling[x], section->rock[x]);
        section->land[x] = (layout->ceiling - ROOF_DEPTH) * FINE + terrain_wave(hills, x, 130, 14);
        section->roof[x] = section->land[x] + terrain_ease(0, TOPSOIL * FINE, inward - WALL, 60);
    }
    terrain_repose(section->land, section->roof, NULL);
}

/* Paints column `x` from `from` down to just above `to`, both in 1/FINE of a cell. */
static void paint_column(struct drawing *drawing, int x, int from, int to, enum material material)
{
    for (int y = max(from / FINE, 0); y < min(to / FINE, GRID_HEIGHT); y++)
        drawing->cells[y][x] = (uint8_t)material;
}

/*
 * Paints lenses of loose ground into the rock between the lines `top` and `bottom`. Each seam
 * pinches out again and again, so the rock above it is still joined to the rock below.
 */
static void paint_seams(struct drawing *drawing, const struct relief *relief,
                        const int top[GRID_WIDTH], const int bottom[GRID_WIDTH],
                        struct draws *draws)
{
    int shallowest[GRID_WIDTH], deepest[GRID_WIDTH], first = GRID_HEIGHT, last = 0;
    uint32_t folds = draw_seed(draws);

    for (int x = 0; x < GRID_WIDTH; x++) {
        shallowest[x] = 0;
        deepest[x] = GRID_HEIGHT * FINE;
        for (int near = max(x - SKIN, 0); near <= min(x + SKIN, GRID_WIDTH - 1); near++) {
            shallowest[x] = max(shallowest[x], top[near] + SKIN * FINE);
            deepest[x] = min(deepest[x], bottom[near] - SKIN * FINE);
        }
        first = min(first, shallowest[x] / FINE);
        last = max(last, deepest[x] / FINE);
    }
    for (int row = first + SKIN / 2, seam = 0; row < last; row += SEAM_SPACING, seam++) {
        uint32_t lenses = draw_seed(draws);
        int middles[GRID_WIDTH], halves[GRID_WIDTH] = {0};

        for (int x = SKIN; x < GRID_WIDTH - SKIN; x++) {
            int half = min(terrain_wave(lenses, x, 110, 14) + 4 * FINE, halves[x - 1] + TAPER);

            middles[x] = row * FINE + terrain_wave(folds, x, 150, 12);
            half = min(half, min(middles[x] - shallowest[x], deepest[x] - middles[x]));
            halves[x] = clamp(half, 0, SEAM_HALF * FINE);
        }
        for (int x = GRID_WIDTH - SKIN - 1; x >= SKIN; x--) {
            halves[x] = min(halves[x], halves[x + 1] + TAPER);
            paint_column(drawing, x, middles[x] - halves[x], middles[x] + halves[x],
                         relief->seams[seam % 2]);
        }
    }
}

/*
 * Paints the beds of a yard. They lie in a basin that reaches in under the knolls beside it, which
 * leaves each knoll on a stem of rock.
 */
static void paint_basin(struct drawing *drawing, const struct relief *relief,
                        struct section *section, struct plot yard, uint32_t folds)
{
    enum { UNDERCUT = 12 };
    int left = max(yard.left - UNDERCUT, WALL),
        right = min(yard.right + UNDERCUT, GRID_WIDTH - WALL);

    for (int x = left; x < right; x++) {
        int floor = yard.row * FINE, rock = section->rock[x];
        int depth = terrain_dome(relief->depth * FINE, 2 * x + 1 - left - right, right - left);
        int top = rock > floor + GRAIN * FINE ? section->surface[x] : floor + SKIN * FINE;
        int bottom = max(floor + depth, rock);

        paint_column(drawing, x, section->surface[x], rock, relief->beds[0]);
        for (int bed = 0; bed < RELIEF_BEDS; bed++)
            paint_column(drawing, x,
                         bed ? max(top, floor + bed * (relief->depth * FINE / RELIEF_BEDS) +
                                            terrain_wave(folds + (uint32_t)bed, x, 40, 3))
                             : top,
                         bottom, relief->beds[bed]);
        section->basin[x] = max(section->basin[x], bottom);
    }
}

static void paint_section(struct drawing *drawing, const struct relief *relief,
                          const struct layout *layout, struct section *section, struct draws *draws)
{
    for (int x = 0; x < GRID_WIDTH; x++) {
        bool in_wall = layout->ceiling && min(x, GRID_WIDTH - 1 - x) < WALL / 3;

        paint_column(drawing, x, section->land[x], section->roof[x], SOIL);
        paint_column(drawing, x, section->roof[x], section->ceiling[x], ROCK);
        paint_column(drawing, x, section->rock[x], section->bedrock[x], ROCK);
        paint_column(drawing, x, in_wall ? section->roof[x] : section->bedrock[x],
                     GRID_HEIGHT * FINE, BEDROCK);
    }
    for (int i = 0; i <= layout->knoll_count; i++)
        paint_basin(drawing, relief, section, layout->yards[i], draw_seed(draws));
    paint_seams(drawing, relief, section->basin, section->bedrock, draws);
    if (layout->ceiling)
        paint_seams(drawing, relief, section->roof, section->ceiling, draws);
}

/*
 * Bores a level tunnel through the knoll `index`, at the height of the higher yard beside it, and
 * cuts each flank to a ramp. That parts the knoll's top from the ground, so a keystone of bedrock
 * holds it.
 */
static void bore_tunnel(struct drawing *drawing, const struct layout *layout,
                        const struct section *section, int index)
{
    enum { KEYSTONE = 10 };
    struct plot knoll = layout->knolls[index];
    int level = layout_tunnel_row(layout, index) * FINE, arch = level - TUNNEL_HEIGHT * FINE;

    for (int x = knoll.left; x < knoll.right; x++) {
        paint_column(drawing, x, arch - TUNNEL_ROOF * FINE, level + SKIN * FINE, ROCK);
        paint_column(drawing, x, arch, level, EMPTY);
        if (abs(x - plot_middle(knoll)) <= KEYSTONE)
            paint_column(drawing, x, arch - KEYSTONE * FINE, arch, BEDROCK);
    }
    for (int side = 0; side < 2; side++) {
        int way = side ? 1 : -1, edge = side ? knoll.right - 1 : knoll.left;
        int foot = section->surface[edge + way * (FLANK + 1)];

        for (int out = 1; out <= FLANK; out++) {
            int x = edge + way * out, ramp = terrain_ramp(level, foot, out, FLANK);

            paint_column(drawing, x, section->surface[x], ramp, EMPTY);
            paint_column(drawing, x, ramp, (layout->yards[index + side].row + SKIN) * FINE, ROCK);
        }
    }
}

void relief_paint(const struct relief *relief, const struct layout *layout, struct ground *ground)
{
    struct drawing *drawing = xcalloc(1, sizeof *drawing);
    struct draws draws = {layout->seed, 0};
    struct section section = {0};

    shape_floor(&section, relief, layout, &draws);
    if (layout->ceiling)
        shape_roof(&section, layout, &draws);
    paint_section(drawing, relief, layout, &section, &draws);
    for (int i = 0; layout->has_road && i < layout->knoll_count; i++)
        bore_tunnel(drawing, layout, &section, i);
    for (int i = layout->building_count - 1; i >= 0; i--)
        structure_draw(drawing, layout->buildings[i].structure, &layout->buildings[i].pose);
    if (memchr(drawing->cells, LAND, sizeof drawing->cells))
        strata_lay(drawing);
    drawing_to_ground(drawing, ground);
    free(drawing);
}
