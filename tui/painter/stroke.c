#include "painter/stroke.h"

#include "painter/rgb.h"
#include "painter/swatch.h"

#include <math.h>

/* One pixel of a stroke. */
struct dab {
    float x, y;      /* its middle, from the stroke's first point */
    uint32_t colour; /* the stroke's own, unless its shape changes it */
    uint32_t under;
    bool on_air;
    const struct swatch *billows;
};

/* Each kind of stroke has a shape: a function that says what share of a pixel it covers. */
typedef float shape(const struct stroke *stroke, struct dab *dab);

static float within_one(float value)
{
    return value > 0 ? (value < 1 ? value : 1) : 0;
}

static struct vertex from_first(const struct stroke *stroke, int point)
{
    return (struct vertex){stroke->points[point].x - stroke->points[0].x,
                           stroke->points[point].y - stroke->points[0].y};
}

/* The square of the distance from (x, y) to the line between the origin and `end`. */
static float off_line(float x, float y, struct vertex end)
{
    float along = within_one((x * end.x + y * end.y) / (end.x * end.x + end.y * end.y + 1e-6F));

    x -= along * end.x;
    y -= along * end.y;
    return x * x + y * y;
}

static inline float line(const struct stroke *stroke, struct dab *dab)
{
    return stroke->radius + 0.5F - sqrtf(off_line(dab->x, dab->y, from_first(stroke, 1)));
}

static inline float ring(const struct stroke *stroke, struct dab *dab)
{
    return stroke->width / 2 + 0.5F -
           fabsf(sqrtf(dab->x * dab->x + dab->y * dab->y) - stroke->radius);
}

static inline float polygon(const struct stroke *stroke, struct dab *dab)
{
    float least = INFINITY;
    bool inside = false;

    for (int i = 0; i < stroke->count; i++) {
        struct vertex from = from_first(stroke, i),
                      to = from_first(stroke, (i + 1) % stroke->count);
        struct vertex side = {to.x - from.x, to.y - from.y};
        float x = dab->x - from.x, y = dab->y - from.y, off = off_line(x, y, side);

        least = off < least ? off : least;
        inside ^= (from.y > dab->y) != (to.y > dab->y) && x < side.x * y / side.y;
    }
    return stroke->radius + 0.5F + (inside ? sqrtf(least) : -sqrtf(least));
}

static inline float box(const struct stroke *stroke, struct dab *dab)
{
    struct vertex size = from_first(stroke, 1);

    return dab->x > 0 && dab->y > 0 && dab->x < size.x && dab->y < size.y ? 1 : 0;
}

static inline float halo(const struct stroke *stroke, struct dab *dab)
{
    float near =
        within_one(1 - (dab->x * dab->x + dab->y * dab->y) / (stroke->radius * stroke->radius));

    return near * near * near;
}

static inline float light(const struct stroke *stroke, struct dab *dab)
{
    enum { STEPS = 12 };
    int step = (int)(halo(stroke, dab) * STEPS + 0.5F);

    if (step > 0)
        dab->colour = rgb_lit(
            dab->on_air ? dab->under : rgb_bathed(dab->under, stroke->colour, step * 150 / STEPS),
            stroke->colour, step * 130 / STEPS);
    return (float)step;
}

static inline float puff(const struct stroke *stroke, struct dab *dab)
{
    enum { TONES = 4 };
    float square = dab->x * dab->x + dab->y * dab->y, radius = stroke->radius;

    if (square > radius * radius)
        return 0;

    float lump = (float)swatch_at(dab->billows, (int)(dab->x + 512) + stroke->seed,
                                  (int)(dab->y + 512) + stroke->seed * 7) /
                 128;
    float depth = 1 - sqrtf(square) / radius;
    struct vertex toward = from_first(stroke, 1);
    float lit =
        0.3F + (dab->x * toward.x + dab->y * toward.y) / radius * 0.6F + depth * 0.5F + lump * 0.3F;

    dab->colour = rgb_mix(stroke->shade, stroke->colour,
                          (int)(within_one(lit) * (TONES - 0.01F)) * RGB_WHOLE / (TONES - 1));
    return (depth - 0.13F + lump * 0.16F - stroke->wear * (0.85F - lump * 0.8F)) * radius;
}

/* How much of a hull lies at a place in its mask, blended between the four nearest bits. */
static float hull_at(const struct stroke *stroke, float column, float row)
{
    int left = (int)(column + 7.5F) - 8, top = (int)(row + 7.5F) - 8;
    float across = column - 0.5F - (float)left, down = row - 0.5F - (float)top, sum = 0;

    for (int i = 0; i < 4; i++) {
        int x = left + i % 2, y = top + i / 2;

        if (x >= 0 && x < MASK_COLUMNS && y >= 0 && y < MASK_ROWS && stroke->mask[y] >> x & 1)
            sum += (i % 2 ? across : 1 - across) * (i / 2 ? down : 1 - down);
    }
    return sum;
}

static inline float hull(const struct stroke *stroke, struct dab *dab)
{
    struct vertex right = stroke->points[1], down = stroke->points[2];
    float area = right.x * down.y - right.y * down.x;
    float column = (dab->x * down.y - dab->y * down.x) / area,
          row = (dab->y * right.x - dab->x * right.y) / area;
    float here = hull_at(stroke, column, row);
    float sunward = here - hull_at(stroke, column - 0.35F, row - 0.45F);
    uint32_t plate = rgb_blend(stroke->colour, stroke->shade, row / MASK_ROWS * 0.75 - 0.1);

    plate = sunward > 0 ? rgb_blend(plate, RGB_WHITE, sunward * 1.1)
                        : rgb_blend(plate, stroke->shade, -sunward * 1.6);
    dab->colour = rgb_blend(RGB_SHADOW, plate, (here - 0.25) * area * 0.58);
    return (here - 0.2F) * area * 0.72F + 0.9F;
}

static inline bool hides(enum cover cover, enum material material)
{
    if (cover == COVER_SOLIDS || cover == COVER_FLUIDS)
        return material_is_solid(material) == (cover == COVER_SOLIDS);
    return (material == EMPTY) == (cover == COVER_AIR);
}

/* Inlined for each shape, so that no pixel costs a call. */
static inline void paint_shape(const struct stroke *stroke, struct sheet *sheet, struct rect part,
                               shape *coverage)
{
    const struct stroke own = *stroke; /* which the writing of a pixel cannot change */
    struct dab dab = {.billows = swatch_of(GRAIN_BILLOWS)};

    for (int y = part.y; y < part.y + part.height; y++) {
        dab.y = (float)(sheet->rect.y + y) + 0.5F - own.points[0].y;
        for (int x = part.x; x < part.x + part.width; x++) {
            enum material material = (enum material)sheet->materials[y][x];

            if (own.hidden_by != COVER_NONE && hides(own.hidden_by, material))
                continue;
            dab.x = (float)(sheet->rect.x + x) + 0.5F - own.points[0].x;
            dab.colour = own.colour;
            dab.under = sheet->pixels[y][x];
            dab.on_air = material == EMPTY;

            float covered = coverage(&own, &dab);
            if (covered > 0)
                sheet->pixels[y][x] = rgb_mix(dab.under, dab.colour,
                                              (int)(within_one(covered) * own.opacity * RGB_WHOLE));
        }
    }
}

void stroke_paint(const struct stroke *stroke, struct sheet *sheet)
{
    int x = stroke->box.x - sheet->rect.x, y = stroke->box.y - sheet->rect.y;
    struct rect part = {max(x, 0), max(y, 0), min(x + stroke->box.width, TILE_WIDTH) - max(x, 0),
                        min(y + stroke->box.height, TILE_HEIGHT) - max(y, 0)};

    if (part.width <= 0 || part.height <= 0)
        return;
    switch (stroke->kind) {
    case STROKE_LINE:
        paint_shape(stroke, sheet, part, line);
        break;
    case STROKE_RING:
        paint_shape(stroke, sheet, part, ring);
        break;
    case STROKE_POLYGON:
        paint_shape(stroke, sheet, part, polygon);
        break;
    case STROKE_HALO:
        paint_shape(stroke, sheet, part, halo);
        break;
    case STROKE_LIGHT:
        paint_shape(stroke, sheet, part, light);
        break;
    case STROKE_PUFF:
        paint_shape(stroke, sheet, part, puff);
        break;
    case STROKE_BOX:
        paint_shape(stroke, sheet, part, box);
        break;
    case STROKE_HULL:
        paint_shape(stroke, sheet, part, hull);
        break;
    }
}

void stroke_bound(struct stroke *stroke)
{
    struct vertex low = stroke->points[0], high = low;
    float margin = stroke->radius + stroke->width / 2 + 1;

    if (stroke->kind == STROKE_HULL) {
        struct vertex right = stroke->points[1], down = stroke->points[2];

        low.x = high.x += (right.x * MASK_COLUMNS + down.x * MASK_ROWS) / 2;
        low.y = high.y += (right.y * MASK_COLUMNS + down.y * MASK_ROWS) / 2;
        margin = hypotf(right.x, right.y) * (MASK_COLUMNS + 4) / 2;
    }
    for (int i = 1; i < stroke->count; i++) {
        low = (struct vertex){fminf(low.x, stroke->points[i].x), fminf(low.y, stroke->points[i].y)};
        high =
            (struct vertex){fmaxf(high.x, stroke->points[i].x), fmaxf(high.y, stroke->points[i].y)};
    }
    stroke->box.x = (int)floorf(low.x - margin);
    stroke->box.y = (int)floorf(low.y - margin);
    stroke->box.width = (int)ceilf(high.x + margin) - stroke->box.x;
    stroke->box.height = (int)ceilf(high.y + margin) - stroke->box.y;
}
