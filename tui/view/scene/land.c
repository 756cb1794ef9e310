#include "view/scene/land.h"

#include "base/arith.h"
#include "base/memory.h"
#include "canvas/colour.h"
#include "canvas/material_look.h"
#include "ground/fire.h"
#include "view/scene/scenery.h"
#include "view/scene/sky.h"

#include <stdlib.h>
#include <string.h>

/* Cells. A dot that looked for a beam right across itself would make every beam a dot thicker. */
enum { DEEP_LIQUID = 130, THINNEST_BEAM = 3 };

/* The ground in one screen cell. */
struct sample {
    uint8_t dots, material;
    uint8_t beam_dots; /* those of `dots` that are timber */
    uint8_t filling;   /* the commonest of the other solids, or EMPTY */
    uint8_t wet_dots, liquid;
    uint8_t last_liquid; /* that of the last wet dot to be looked at, which is a low one */
    int16_t x, y;        /* its uppermost filled grid cell */
};

/* Where liquids share a screen cell, one that glows is shown, as the more dangerous. */
static void sample_liquid(struct sample *sample, enum material liquid, unsigned dot)
{
    if (liquid != EMPTY) {
        sample->wet_dots |= dot;
        sample->last_liquid = (uint8_t)liquid;
        if (sample->liquid == EMPTY || material_look(liquid)->glow)
            sample->liquid = (uint8_t)liquid;
    }
}

/* Whether a square of `side` cells, with its middle at (x, y), holds any of a material. */
static bool square_holds(const struct ground *ground, int x, int y, int side,
                         enum material material)
{
    int left = max(x - side / 2, 0), right = min(x + (side - 1) / 2, GRID_WIDTH - 1);
    int last = min(y + (side - 1) / 2, GRID_HEIGHT - 1);

    for (int strip = left & -64; strip <= right && left <= right; strip += 64)
        for (int row = max(y - side / 2, 0); row <= last; row++)
            if (cells_of(ground, plane_word(strip, row), material) & span_cells(strip, left, right))
                return true;
    return false;
}

/* What a dot of `side` cells shows: the cell at its middle, or a prominent material within it. */
static enum material material_shown(const struct ground *ground, int x, int y, int side)
{
    enum material shown =
        ground_filled(ground, x, y) ? ground_at(ground, x, y) : liquid_at(ground, x, y);

    for (enum material other = 0; side > 1 && other < MATERIALS; other++)
        if (material_look(other)->prominence > material_look(shown)->prominence &&
            (material_is_liquid(other) ? liquid_volume(ground, other) > 0
                                       : ground->may_have_timber) &&
            square_holds(ground, x, y,
                         material_look(other)->blocky ? max(side - THINNEST_BEAM + 1, 1) : side,
                         other))
            shown = other;
    return shown;
}

/* How many cells across a dot looks at. It is 1 unless the ground may have a prominent material. */
static int dot_side(const struct viewport *viewport, const struct ground *ground)
{
    return fire_has_fuel(ground) ? (int)ceil(viewport->scale) : 1;
}

static struct sample sample_cell(const struct viewport *viewport, const struct ground *ground,
                                 int column, const int ys[DOTS_DOWN])
{
    struct sample sample = {0};
    int votes[MATERIALS] = {0};

    for (int across = 0; across < DOTS_ACROSS; across++) {
        int x =
            (int)floor(viewport_place(viewport, (struct dot){column * DOTS_ACROSS + across, 0}).x);

        for (int down = 0; down < DOTS_DOWN; down++) {
            enum material material =
                material_shown(ground, x, ys[down], dot_side(viewport, ground));

            if (!material_is_solid(material)) {
                sample_liquid(&sample, material, dot_bit(across, down));
                continue;
            }
            if (!sample.dots || ys[down] < sample.y) {
                sample.x = (int16_t)x;
                sample.y = (int16_t)ys[down];
            }
            sample.dots |= dot_bit(across, down);
            votes[material] += 1 << 2 * material_look(material)->prominence;
            if (votes[material] > votes[sample.material])
                sample.material = (uint8_t)material;
            if (material_row(material)->beam)
                sample.beam_dots |= dot_bit(across, down);
            else if (votes[material] > votes[sample.filling])
                sample.filling = (uint8_t)material;
        }
    }
    return sample;
}

/* Whether `changes`, which has a word for each strip, has any within `side` cells of a column. */
static bool column_changed(const struct viewport *viewport, const uint64_t changes[ROW_WORDS],
                           int column, int side)
{
    int left = (int)viewport_place(viewport, (struct dot){column * DOTS_ACROSS, 0}).x;
    int right = (int)viewport_place(viewport, (struct dot){(column + 1) * DOTS_ACROSS, 0}).x;

    for (int x = max(left - side, 0) & -64; x <= min(right + side, GRID_WIDTH - 1); x += 64)
        if (changes[x / 64] & span_cells(x, left - side, right + side))
            return true;
    return false;
}

/* Returns whether anything has changed. */
static bool sample_changes(struct land *land, const struct viewport *viewport,
                           const struct ground *ground)
{
    int width = viewport->rect.width;
    bool moved = !land->seen || !viewport_same_view(&land->viewport, viewport), changed = moved;

    if (!land->seen)
        land->seen = xcalloc(1, sizeof *land->seen);

    int side = max(dot_side(viewport, ground), dot_side(viewport, land->seen));
    int skyline = min(ground_skyline(ground), ground_skyline(land->seen));
    land->viewport = *viewport;
    land->samples = xreserve(land->samples, &land->capacity,
                             (size_t)width * (size_t)viewport->rect.height, sizeof *land->samples);
    for (int row = 0; row < viewport->rect.height; row++) {
        uint64_t differs[ROW_WORDS], changes[ROW_WORDS] = {0};
        int ys[DOTS_DOWN];
        bool stale = moved;

        for (int down = 0; down < DOTS_DOWN; down++) {
            int y = ys[down] =
                (int)floor(viewport_place(viewport, (struct dot){0, row * DOTS_DOWN + down}).y);

            for (int near = max(y - side / 2, skyline);
                 !moved && near <= min(y + side / 2, GRID_HEIGHT - 1); near++) {
                if (!ground_diff_row(land->seen, ground, near, differs))
                    continue;
                for (int word = 0; word < ROW_WORDS; word++)
                    changes[word] |= differs[word];
                stale = true;
            }
        }
        for (int column = 0; stale && column < width; column++)
            if (moved || column_changed(viewport, changes, column, side))
                land->samples[row * width + column] = sample_cell(viewport, ground, column, ys);
        changed |= stale;
    }
    if (changed) {
        ground_copy(land->seen, ground);
        caves_find(&land->caves, ground);
    }
    return changed;
}

static enum shade shade_of(const struct sample *sample, const struct ground_age *ground_age,
                           bool outline)
{
    int freshness = ground_age ? ground_age_at(ground_age, sample->x, sample->y) : 0;

    if (freshness == GROUND_AGE_TURNS)
        return SHADE_CUT;
    if (freshness > GROUND_AGE_TURNS / 2)
        return SHADE_FRESH;
    if (freshness > 0)
        return SHADE_AGEING;
    return outline ? SHADE_OUTLINE : SHADE_INSIDE;
}

/* An edge's background lies between the ground's and what is behind, which keeps the outline
 * smooth. */
static void colour_cell(struct cell *cell, const struct style *style, enum material body,
                        enum shade shade, double depth, int dots)
{
    int colour = scenery_body(style, body, shade, depth);

    if (dots == DOTS_ACROSS * DOTS_DOWN) {
        cell->bg = ink_behind(body);
        cell->bg_colour = colour;
    } else if (style->colours == TRUE_COLOURS && cell->bg_colour && dots > 3 &&
               shade != SHADE_CUT) {
        cell->bg_colour = colour_exact(colour_mix(cell->bg_colour, colour, 45));
    }
}

/* A beam is drawn alone, in front of whatever fills most of the rest of its screen cell. */
static void draw_beam(const struct viewport *viewport, int column, int row,
                      const struct sample *sample, enum shade shade, double depth)
{
    const struct style *style = &viewport->canvas->style;
    struct cell *cell = canvas_at(viewport->canvas, column, row);
    int dry = count_dots(sample->dots & ~sample->beam_dots), wet = count_dots(sample->wet_dots);
    int rest = DOTS_ACROSS * DOTS_DOWN - count_dots(sample->beam_dots);

    shade = shade == SHADE_OUTLINE ? SHADE_INSIDE : shade;
    viewport_dots(viewport, column, row, sample->beam_dots,
                  ink_of_material(sample->material, shade), IN_FRONT);
    cell->fg_colour = scenery_dots(style, sample->material, shade, 0);
    if (2 * (dry + wet) > rest)
        colour_cell(cell, style, wet >= dry ? sample->liquid : sample->filling, SHADE_INSIDE,
                    wet >= dry ? 0 : depth, DOTS_ACROSS * DOTS_DOWN);
}

/* Ground keeps its dots where it meets a liquid, and whichever has more gives the background. */
static void draw_sample(const struct viewport *viewport, int column, int row,
                        const struct sample *sample, enum shade shade, double depth,
                        double wet_depth)
{
    const struct style *style = &viewport->canvas->style;
    struct cell *cell = canvas_at(viewport->canvas, column, row);
    unsigned all = sample->dots | sample->wet_dots;
    int dry = count_dots(sample->dots), wet = count_dots(sample->wet_dots);
    enum shade wet_shade = all == ALL_DOTS ? SHADE_INSIDE : SHADE_OUTLINE;
    bool flames = material_row(sample->liquid)->alight && !material_row(sample->material)->alight;

    if (!flames && material_look(sample->material)->blocky) {
        draw_beam(viewport, column, row, sample, shade, depth);
        return;
    }
    if (!flames && ((all == ALL_DOTS && dry > 1) || dry > wet)) {
        viewport_dots(viewport, column, row, sample->dots, ink_of_material(sample->material, shade),
                      IN_FRONT);
        cell->fg_colour = scenery_dots(style, sample->material, shade, depth);
    } else {
        viewport_dots(viewport, column, row, all, ink_of_material(sample->liquid, wet_shade),
                      IN_FRONT);
        cell->fg_colour = scenery_dots(style, sample->liquid, wet_shade, wet_depth);
    }
    if (wet >= dry || flames)
        colour_cell(cell, style, sample->liquid, wet_shade, wet_depth, dry + wet);
    else
        colour_cell(cell, style, sample->material, shade, depth, dry + wet);
}

/* From 0 at the surface to 1, in a few steps, so that a falling level repaints little. */
static double liquid_depth(const struct viewport *viewport, const struct sample *sample, int row)
{
    enum { STEPS = 4 };
    int rows = 0;

    while (rows < row && sample->wet_dots && sample[-(rows + 1) * viewport->rect.width].wet_dots)
        rows++;
    return fmin(floor(rows * DOTS_DOWN * viewport->scale / DEEP_LIQUID * STEPS) / STEPS, 1);
}

static bool burns(const struct sample *sample)
{
    return material_row(sample->material)->alight || material_row(sample->liquid)->alight;
}

/* Whether a screen cell holds fire, and nothing in its upper half. */
static bool burns_low(const struct sample *sample)
{
    unsigned upper = dot_bit(0, 0) | dot_bit(1, 0) | dot_bit(0, 1) | dot_bit(1, 1);

    return burns(sample) && !((sample->dots | sample->wet_dots) & upper);
}

/*
 * A sample as it is shown under the screen cell `above`. A puddle under open air colours the ground
 * that it shares a cell with, and a slick that `above` shows already does not hide what it floats
 * on.
 */
static struct sample shown_beneath(struct sample sample, const struct sample *above)
{
    if (!(above->dots | above->wet_dots) && !sample.beam_dots && count_dots(sample.wet_dots) > 1) {
        sample.wet_dots |= sample.dots;
        sample.dots = 0;
    }
    if (above->liquid == sample.liquid && material_row(sample.liquid)->floats &&
        count_dots(above->wet_dots) >= DOTS_ACROSS * DOTS_DOWN / 2)
        sample.liquid = sample.last_liquid;
    return sample;
}

/* Draws a tongue of flame that rises from the bottom of a screen cell. */
static void draw_flame(const struct viewport *viewport, int column, int row)
{
    static const wchar_t tongues[] = L"⣠⣄⣴⣦⣼⣧⣰⣆";
    int tongue = (int)(noise(column, row, 2) * (COUNT_OF(tongues) - 1));

    viewport_dots(viewport, column, row, (unsigned)tongues[tongue] & ALL_DOTS,
                  tongue % 2 ? INK_FLAME : INK_FIRE, IN_FRONT);
}

/* All that decides how a screen cell of ground or liquid is drawn, within one row. */
struct cell_look {
    struct sample sample;
    enum shade shade;
    double wet_depth;
};

/* Whether two cells are alike, and so full of ground or of liquid that no sky shows through. */
static bool are_full_and_alike(const struct cell_look *a, const struct cell_look *b)
{
    return (a->sample.dots == ALL_DOTS || a->sample.wet_dots == ALL_DOTS) &&
           a->sample.dots == b->sample.dots && a->sample.wet_dots == b->sample.wet_dots &&
           a->sample.material == b->sample.material && a->sample.liquid == b->sample.liquid &&
           !a->sample.beam_dots && a->shade == b->shade && a->wet_depth == b->wet_depth;
}

static bool is_in_cave(const struct land *land, const struct viewport *viewport, int column,
                       int row)
{
    struct place at = viewport_place(viewport, viewport_middle_dot(viewport, column, row));

    return blocks_have(&land->caves, (int)floor(at.x / BLOCK_SIDE), (int)floor(at.y / BLOCK_SIDE));
}

/* Most of a row is runs of full cells that look alike, so only the first of each is worked out. */
static void draw_row(const struct land *land, const struct viewport *viewport,
                     const struct ground_age *ground_age, int row)
{
    struct rect rect = viewport->rect;
    double depth = scenery_depth(viewport_place(viewport, (struct dot){0, row * DOTS_DOWN}).y);
    const struct sample *sample = &land->samples[row * rect.width];
    struct cell_look last = {0};
    const struct cell *last_cell = NULL; /* the cell that was drawn from `last` */

    for (int column = rect.x; column < rect.x + rect.width; column++, sample++) {
        bool empty = !(sample->dots | sample->wet_dots);
        const struct sample *below = row + 1 < rect.height ? &sample[rect.width] : sample;

        if ((sample->dots != ALL_DOTS || sample->beam_dots) &&
            is_in_cave(land, viewport, column, rect.y + row))
            canvas_at(viewport->canvas, column, rect.y + row)->bg_colour =
                scenery_cave(&viewport->canvas->style);
        if (burns_low(sample) || (empty && burns(below) && !burns_low(below))) {
            draw_flame(viewport, column, rect.y + row);
            continue;
        }
        if (empty)
            continue;

        bool outline = sample->dots != ALL_DOTS || (row > 0 && !sample[-rect.width].dots);
        struct cell *cell = canvas_at(viewport->canvas, column, rect.y + row);
        struct cell_look look = {row > 0 ? shown_beneath(*sample, &sample[-rect.width]) : *sample,
                                 shade_of(sample, ground_age, outline), 0};

        if (sample->wet_dots)
            look.wet_depth =
                material_look(sample->liquid)->glow ? depth : liquid_depth(viewport, sample, row);
        if (last_cell && are_full_and_alike(&look, &last)) {
            *cell = *last_cell;
        } else {
            draw_sample(viewport, column, rect.y + row, &look.sample, look.shade, depth,
                        look.wet_depth);
            last = look;
            last_cell = cell;
        }
    }
}

/* Notes what the land is drawn with, beside its samples. Returns whether that has changed. */
static bool note_looks(struct land *land, const struct style *style,
                       const struct ground_age *ground_age)
{
    static const struct ground_age untouched;

    ground_age = ground_age ? ground_age : &untouched;
    if (memcmp(&land->style, style, sizeof *style) == 0 &&
        memcmp(&land->ground_age, ground_age, sizeof *ground_age) == 0)
        return false;
    land->style = *style;
    land->ground_age = *ground_age;
    return true;
}

/* The ground is at rest in most frames, so a row over the same sky as before is only copied. */
void land_draw(struct land *land, const struct viewport *viewport, const struct ground *ground,
               const struct ground_age *ground_age)
{
    struct rect rect = viewport->rect;
    size_t width = (size_t)rect.width, row_bytes = width * sizeof(struct cell);
    bool changed = rect.x != land->viewport.rect.x || rect.y != land->viewport.rect.y;

    changed |= sample_changes(land, viewport, ground);
    changed |= note_looks(land, &viewport->canvas->style, ground_age);
    land->cells = xreserve(land->cells, &land->cell_capacity, 2 * width * (size_t)rect.height,
                           sizeof *land->cells);
    for (int row = 0; row < rect.height; row++) {
        struct cell *shown = canvas_at(viewport->canvas, rect.x, rect.y + row);
        struct cell *sky = &land->cells[2 * (size_t)row * width], *drawn = sky + width;

        if (!changed && cells_identical(sky, shown, rect.width)) {
            memcpy(shown, drawn, row_bytes);
            continue;
        }
        memcpy(sky, shown, row_bytes);
        draw_row(land, viewport, ground_age, row);
        memcpy(drawn, shown, row_bytes);
    }
}

void land_free(struct land *land)
{
    free(land->seen);
    free(land->samples);
    free(land->cells);
    *land = (struct land){0};
}

struct viewport land_preview(struct canvas *canvas, struct rect rect, const struct ground *ground,
                             enum sky sky)
{
    double scale = (double)GRID_WIDTH / (max(rect.width, 1) * DOTS_ACROSS);
    double row = scale * DOTS_DOWN;
    struct viewport viewport = {canvas, rect, {0, GRID_HEIGHT - rect.height * row}, .scale = scale};
    struct land land = {0};
    struct ridges ridges = {0};

    if (rect.width <= 0 || rect.height <= 0)
        return viewport;
    viewport.corner.y = fmin(viewport.corner.y, fmax(0, ground_skyline(ground) - row));
    sky_paint(&ridges, &viewport, sky, 0);
    land_draw(&land, &viewport, ground, NULL);
    viewport_convert_glyphs(&viewport);
    sky_smooth_ridge(&ridges, &viewport, sky);
    sky_free_ridges(&ridges);
    land_free(&land);
    return viewport;
}
