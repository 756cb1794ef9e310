#include "view/land.h"

#include "base/arith.h"
#include "base/memory.h"
#include "ground/liquid.h"

#include <stdlib.h>

enum shade { SHADE_INSIDE, SHADE_OUTLINE, SHADE_AGEING, SHADE_FRESH, SHADE_CUT };

/* The ground in one screen cell. */
struct sample {
    uint8_t dots, material;
    uint8_t wet_dots, liquid;
    int16_t x, y; /* its uppermost filled grid cell */
};

/* Where both liquids share a screen cell, it shows the more dangerous. */
static void sample_liquid(struct sample *sample, enum material liquid, unsigned dot)
{
    if (liquid != EMPTY) {
        sample->wet_dots |= dot;
        sample->liquid = (uint8_t)max(sample->liquid, (int)liquid);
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

static enum ink ink_of(int material, enum shade shade)
{
    return (enum ink)(INK_GROUND + (material - SAND) * INK_GROUND_SHADES + shade);
}

/* Ground keeps its dots where it meets a liquid, and whichever has more gives the background. */
static void draw_sample(const struct viewport *viewport, int column, int row,
                        const struct sample *sample, enum shade shade)
{
    struct cell *cell = canvas_at(viewport->canvas, column, row);
    unsigned all = sample->dots | sample->wet_dots;
    bool bank = all == ALL_DOTS && count_dots(sample->dots) > 1;

    if (bank || count_dots(sample->dots) > count_dots(sample->wet_dots))
        viewport_dots(viewport, column, row, sample->dots, ink_of(sample->material, shade),
                      IN_FRONT);
    else
        viewport_dots(viewport, column, row, all,
                      ink_of(sample->liquid, all == ALL_DOTS ? SHADE_INSIDE : SHADE_OUTLINE),
                      IN_FRONT);
    if (all == ALL_DOTS && count_dots(sample->wet_dots) >= count_dots(sample->dots))
        cell->bg = sample->liquid == LAVA ? INK_LAVA : INK_WATER;
    else if (all == ALL_DOTS && shade != SHADE_CUT) /* sliding ground keeps one cheap paint */
        cell->bg = INK_EARTH;
}

void land_draw(struct land *land, const struct viewport *viewport, const struct ground *ground,
               const struct ground_age *ground_age)
{
    struct rect rect = viewport->rect;

    sample_changes(land, viewport, ground);
    for (int row = 0; row < rect.height; row++) {
        for (int column = 0; column < rect.width; column++) {
            const struct sample *sample = &land->samples[row * rect.width + column];
            bool outline = sample->dots != ALL_DOTS || (row > 0 && !sample[-rect.width].dots);

            if (sample->dots | sample->wet_dots)
                draw_sample(viewport, rect.x + column, rect.y + row, sample,
                            shade_of(sample, ground_age, outline));
        }
    }
}

void land_free(struct land *land)
{
    free(land->seen);
    free(land->samples);
    *land = (struct land){0};
}

struct viewport land_preview(struct canvas *canvas, struct rect rect, const struct ground *ground)
{
    double scale = (double)GRID_WIDTH / (max(rect.width, 1) * DOTS_ACROSS);
    double row = scale * DOTS_DOWN;
    struct viewport viewport = {canvas, rect, {0, GRID_HEIGHT - rect.height * row}, scale};
    struct land land = {0};

    if (rect.width <= 0 || rect.height <= 0)
        return viewport;
    viewport.corner.y = fmin(viewport.corner.y, fmax(0, ground_skyline(ground) - row));
    canvas_fill(canvas, rect, pen_on(INK_TEXT, INK_SKY), ' ');
    land_draw(&land, &viewport, ground, NULL);
    viewport_convert_glyphs(&viewport);
    land_free(&land);
    return viewport;
}
