#include "painter/backdrop.h"

#include "painter/rgb.h"
#include "painter/swatch.h"
#include "view/scene/scenery.h"
#include "view/viewport.h"

enum { RANGES = 4, HORIZON = 250, SUN_RADIUS = 24, HALO = 330, STARS = 170, CLOUDS = 11 };
enum { LAMPLIGHT = 0x70503C };

struct vista {
    uint32_t *pixels;
    enum sky sky;
    bool underground;
    int seed;
    float crests[RANGES][GRID_WIDTH]; /* rows, from the furthest range to the nearest */
    struct place sun;
};

static uint32_t colour_of(enum sky sky, enum backdrop backdrop, double height)
{
    static const struct style style = {.colours = TRUE_COLOURS};

    return (uint32_t)scenery_backdrop(&style, sky, backdrop, height);
}

/* The colour of the sky at a row of the picture. */
static uint32_t sky_at(enum sky sky, double y)
{
    return colour_of(sky, BACKDROP_SKY, y / HORIZON / 2);
}

uint32_t backdrop_sunlight(enum sky sky)
{
    return rgb_blend(sky_at(sky, HORIZON), 0xFFF0C0, 0.55);
}

/* The two ridges of the braille view, each with a lower range before it, and all made rougher. */
static void raise_hills(struct vista *vista)
{
    static const double tops[RANGES] = {95, 165, 130, 200}, scales[RANGES] = {330, 290, 400, 400};

    for (int range = 0; range < RANGES; range++) {
        int seed = (vista->seed & 0xFFFFFF) + range;

        for (int x = 0; x < GRID_WIDTH; x++) {
            double crest = scenery_crest(range < 2 ? BACKDROP_FAR : BACKDROP_NEAR, x,
                                         (uint32_t)vista->seed + (uint32_t)range % 2);

            if (vista->underground) /* its hills are stalagmites */
                crest -=
                    0.16 * pow(1 - hypot(swatch_wave(x / 71.0, seed + RANGES), 0.08), 2) - 0.07;
            vista->crests[range][x] =
                (float)(tops[range] + crest * scales[range] +
                        7 * fabs(swatch_wave(x / 23.0, seed)) + 1.6 * swatch_wave(x / 7.0, seed));
        }
    }
}

/* The sun sets on the left, into the deepest gap between the hills. */
static void place_sun(struct vista *vista)
{
    for (int x = GRID_WIDTH / 10; x < GRID_WIDTH * 2 / 5; x++) {
        double y = fminf(vista->crests[0][x], vista->crests[1][x]) - SUN_RADIUS * 0.9;

        if (y > vista->sun.y)
            vista->sun = (struct place){x, y};
    }
}

static void paint_sky(const struct vista *vista)
{
    uint32_t sunlight = backdrop_sunlight(vista->sky), halo = sky_at(vista->sky, HORIZON);

    for (int y = 0; y < GRID_HEIGHT; y++) {
        uint32_t plain = rgb_blend(sky_at(vista->sky, y), LAMPLIGHT,
                                   vista->underground * unit((y - 90.0) / HORIZON));

        for (int x = 0; x < GRID_WIDTH; x++) {
            double dx = x - vista->sun.x, dy = y - vista->sun.y;
            uint32_t rgb = plain;

            if (y > vista->crests[0][x] + 1)
                continue;
            if (fabs(dx) < HALO && !vista->underground) {
                double near = unit(1 - sqrt(dx * dx + 3 * dy * dy) / HALO);
                double beyond = sqrt(dx * dx + dy * dy) - SUN_RADIUS;

                rgb = rgb_blend(rgb, halo, near * near * 0.8);
                rgb = rgb_blend(rgb, sunlight, near * 13 / (18 + fabs(beyond)));
                rgb = rgb_blend(rgb, 0xFFF0C8, unit(0.5 - beyond) * 0.85);
            }
            vista->pixels[y * GRID_WIDTH + x] = rgb;
        }
    }
}

static void paint_stars(const struct vista *vista)
{
    for (int star = 0; star < STARS; star++) {
        double height = noise(star, vista->seed, 1), strength = noise(star, vista->seed, 2);
        int x = (int)(noise(star, vista->seed, 3) * GRID_WIDTH), y = (int)(height * HORIZON / 2);
        uint32_t *pixel = &vista->pixels[y * GRID_WIDTH + x];

        *pixel = rgb_blend(*pixel, 0xD8D0F0, (1 - height) * (0.15 + 0.75 * strength * strength));
    }
}

/* A long, thin cloud with a ragged top, whose flat underside the sun lights. */
static void paint_cloud(const struct vista *vista, int cloud)
{
    const struct swatch *billows = swatch_of(GRAIN_BILLOWS);
    double low = (cloud + noise(cloud, vista->seed, 4)) / CLOUDS;
    int middle = (int)(noise(cloud, vista->seed, 5) * GRID_WIDTH), base = 45 + (int)(low * 150);
    int reach = 70 + (int)(noise(cloud, vista->seed, 6) * 130), thickness = 17 - (int)(low * 10);
    uint32_t lit = rgb_blend(sky_at(vista->sky, base + 85), backdrop_sunlight(vista->sky), low / 2);
    uint32_t shaded = rgb_blend(sky_at(vista->sky, base - 10), lit, 0.2);

    for (int x = max(middle - reach, 0); x < min(middle + reach, GRID_WIDTH); x++) {
        double out = (double)(x - middle) / reach;
        int beside = x / 7 + cloud * 37;

        for (int y = base - thickness * 2; y < base + thickness; y++) {
            double up = (double)(base - y) / thickness;
            double wisp = (swatch_at(billows, beside, y * 2) * (7 - x % 7) +
                           swatch_at(billows, beside + 1, y * 2) * (x % 7)) /
                          (7 * 128.0);
            double density = (1 - out * out) * (0.75 + wisp) - (up > 0 ? up * 0.8 : -up * 2.2);
            uint32_t *pixel = &vista->pixels[y * GRID_WIDTH + x];

            *pixel = rgb_blend(*pixel, rgb_blend(lit, shaded, up * 1.1 + wisp * 0.5 + 0.1),
                               unit(density * 2.5 - 0.3) * 0.8);
        }
    }
}

/* A range is one flat colour, paler with distance, and mist lies at its foot. */
static void paint_range(const struct vista *vista, int range)
{
    static const double hazes[RANGES] = {0.52, 0.33, 0.2, 0.1};
    uint32_t rock = rgb_blend(colour_of(vista->sky, BACKDROP_FAR, 0), 0x484878, 0.3);
    uint32_t haze =
        vista->underground ? LAMPLIGHT : sky_at(vista->sky, HORIZON * (0.72 - 0.06 * range));
    const float *crest = vista->crests[range];
    uint32_t rows[GRID_HEIGHT];

    for (int y = 0; y < GRID_HEIGHT; y++)
        rows[y] = rgb_blend(rock, haze, hazes[range] + 0.15 * unit((y - 190 - 62 * range) / 100.0));
    for (int x = 0; x < GRID_WIDTH; x++) {
        int top = (int)crest[x];
        int end = range + 1 < RANGES ? (int)vista->crests[range + 1][x] + 1 : GRID_HEIGHT;
        uint32_t *pixel = &vista->pixels[top * GRID_WIDTH + x];

        *pixel = rgb_blend(rows[top], *pixel, crest[x] - (float)top);
        for (int y = top + 1; y < end; y++)
            vista->pixels[y * GRID_WIDTH + x] = rows[y];
    }
}

void backdrop_paint(uint32_t pixels[FIELD_PIXELS], enum sky sky, uint32_t seed)
{
    struct vista vista = {
        .sky = sky, .underground = scenery_is_underground(sky), .seed = (int)seed};

    vista.pixels = pixels;
    raise_hills(&vista);
    place_sun(&vista);
    paint_sky(&vista);
    paint_stars(&vista);
    for (int cloud = 0; cloud < CLOUDS && !vista.underground; cloud++)
        paint_cloud(&vista, cloud);
    for (int range = 0; range < RANGES; range++)
        paint_range(&vista, range);
}
