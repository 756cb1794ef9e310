#include "view/land.h"

#include "base/arith.h"
#include "base/memory.h"
#include "canvas/colour.h"
#include "canvas/material_look.h"
#include "ground/liquid.h"
#include "view/scenery.h"
#include "view/sky.h"

#include <stdlib.h>

enum { DEEP_LIQUID = 130 /* cells */ };

/* The ground in one screen cell. */
struct sample {
    uint8_t dots, material;
    uint8_t wet_dots, liquid;
    int16_t x, y; /* its uppermost filled grid cell */
};

/* Where liquids share a screen cell, one that glows is shown, as the more dangerous. */
static void sample_liquid(struct sample *sample, enum material liquid, unsigned dot)
{
    if (liquid != EMPTY) {
        sample->wet_dots |= dot;
        if (sample->liquid == EMPTY || material_look(liquid)->glow)
            sample->liquid = (uint8_t)liquid;
    }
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
            enum material material = ground_at(ground, x, ys[down]);

            if (material == EMPTY) {
                sample_liquid(&sample, liquid_at(ground, x, ys[down]), dot_bit(across, down));
                continue;
            }
            if (!sample.dots || ys[down] < sample.y) {
                sample.x = (int16_t)x;
                sample.y = (int16_t)ys[down];
            }
            sample.dots |= dot_bit(across, down);
            if (++votes[material] > votes[sample.material])
                sample.material = (uint8_t)material;
        }
    }
    return sample;
}

static bool same_view(const struct viewport *a, const struct viewport *b)
{
    return a->rect.width == b->rect.width && a->rect.height == b->rect.height &&
           a->corner.x == b->corner.x && a->corner.y == b->corner.y && a->scale == b->scale;
}

static void sample_changes(struct land *land, const struct viewport *viewport,
                           const struct ground *ground)
{
    int width = viewport->rect.width;
    bool moved = !land->seen || !same_view(&land->viewport, viewport), changed = moved;

    if (!land->seen)
        land->seen = xcalloc(1, sizeof *land->seen);
    land->viewport = *viewport;
    land->samples = xreserve(land->samples, &land->capacity,
                             (size_t)width * (size_t)viewport->rect.height, sizeof *land->samples);
    for (int row = 0; row < viewport->rect.height; row++) {
        uint64_t differs[ROW_WORDS];
        int ys[DOTS_DOWN];
        bool stale = moved;

        for (int down = 0; down < DOTS_DOWN; down++) {
            int y = ys[down] =
                (int)floor(viewport_place(viewport, (struct dot){0, row * DOTS_DOWN + down}).y);

            stale = stale ||
                    (y >= 0 && y < GRID_HEIGHT && ground_diff_row(land->seen, ground, y, differs));
        }
        for (int column = 0; stale && column < width; column++)
            land->samples[row * width + column] = sample_cell(viewport, ground, column, ys);
        changed |= stale;
    }
    if (changed)
        *land->seen = *ground;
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

    if ((all == ALL_DOTS && dry > 1) || dry > wet) {
        viewport_dots(viewport, column, row, sample->dots, ink_of_material(sample->material, shade),
                      IN_FRONT);
        cell->fg_colour = scenery_dots(style, sample->material, shade, depth);
    } else {
        viewport_dots(viewport, column, row, all, ink_of_material(sample->liquid, wet_shade),
                      IN_FRONT);
        cell->fg_colour = scenery_dots(style, sample->liquid, wet_shade, wet_depth);
    }
    if (wet >= dry)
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

void land_draw(struct land *land, const struct viewport *viewport, const struct ground *ground,
               const struct ground_age *ground_age)
{
    struct rect rect = viewport->rect;

    sample_changes(land, viewport, ground);
    for (int row = 0; row < rect.height; row++) {
        double depth = scenery_depth(viewport_place(viewport, (struct dot){0, row * DOTS_DOWN}).y);

        for (int column = 0; column < rect.width; column++) {
            const struct sample *sample = &land->samples[row * rect.width + column];
            bool outline = sample->dots != ALL_DOTS || (row > 0 && !sample[-rect.width].dots);

            if (sample->dots | sample->wet_dots)
                draw_sample(viewport, rect.x + column, rect.y + row, sample,
                            shade_of(sample, ground_age, outline), depth,
                            material_look(sample->liquid)->glow
                                ? depth
                                : liquid_depth(viewport, sample, row));
        }
    }
}

void land_free(struct land *land)
{
    free(land->seen);
    free(land->samples);
    *land = (struct land){0};
}

struct viewport land_preview(struct canvas *canvas, struct rect rect, const struct ground *ground,
                             enum sky sky)
{
    double scale = (double)GRID_WIDTH / (max(rect.width, 1) * DOTS_ACROSS);
    double row = scale * DOTS_DOWN;
    struct viewport viewport = {canvas, rect, {0, GRID_HEIGHT - rect.height * row}, scale, 0};
    struct land land = {0};

    if (rect.width <= 0 || rect.height <= 0)
        return viewport;
    viewport.corner.y = fmin(viewport.corner.y, fmax(0, ground_skyline(ground) - row));
    sky_paint(&viewport, sky, 0);
    land_draw(&land, &viewport, ground, NULL);
    viewport_convert_glyphs(&viewport);
    sky_smooth_ridge(&viewport, sky, 0);
    land_free(&land);
    return viewport;
}
