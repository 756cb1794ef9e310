/*
 * Where a picture is transparent, that is its sky. In any other, the sky is what is at the top. Its
 * colour is followed down the picture a row at a time, for each column: the pixels that are close
 * to that colour are sky, and pull it towards their own. A column is pulled by its neighbours too,
 * so the colour follows a gradient, even behind an island, but cannot creep through a soft edge.
 */
#include "format/map/sky.h"

#include "base/arith.h"
#include "base/memory.h"
#include "format/map/colour.h"

#include <stdlib.h>
#include <string.h>

enum {
    CLEAR_COLOUR = 0,
    CLEAR_PERCENT = 2,  /* a picture with fewer transparent pixels is opaque */
    FRAME_PERCENT = 12, /* of the width or height: the thickest frame */
    FRAME_TOLERANCE = 40,
    SKY_TOLERANCE = 22,  /* the distance in colour within which a clean picture's sky stays */
    BAND_TOLERANCE = 72, /* the distance from one band of a striped sky to the next */
    GRAIN_LEVEL = 3,     /* the distance between neighbouring pixels that makes a picture grainy */
    PULL_REACH = 24,     /* columns to each side */
    BLEND_SHARE = 80,    /* a tint is blended with this share of the width to each side */
    FRACTION = 64,       /* of a channel's step, in which the sky's colour is followed */
    BRIGHT = 190,        /* the lightness of a cloud or the sun under any sky */
    DULL = 140,          /* no cloud or sun has less lightness */
    GORGE_PERCENT =
        15,            /* of the width: the narrowest gap of sky between walls that reach the top */
    CAVE_PERCENT = 35, /* of the picture: the smallest cave */
};

static const uint32_t sun_orange = 0xFFFFB000;

static uint32_t *pixel(const struct pixels *pixels, int x, int y)
{
    return &pixels->colours[clamp(y, 0, pixels->height - 1) * pixels->width +
                            clamp(x, 0, pixels->width - 1)];
}

static struct pixels copy_of(const struct pixels *pixels)
{
    size_t count = (size_t)pixels->width * (size_t)pixels->height;
    struct pixels copy = {pixels->width, pixels->height, xcalloc(count, sizeof(uint32_t))};

    memcpy(copy.colours, pixels->colours, count * sizeof(uint32_t));
    return copy;
}

static bool is_within(uint32_t a, uint32_t b, int tolerance)
{
    if (colour_is_clear(a) || colour_is_clear(b))
        return colour_is_clear(a) == colour_is_clear(b);
    return colour_squared_distance(a, b) <= tolerance * tolerance;
}

/* The median of each channel in rows first..last. */
static uint32_t median_of_rows(const struct pixels *pixels, int first, int last)
{
    int count = (last - first + 1) * pixels->width;
    uint32_t median = 0xFF000000;

    for (int channel = 0; channel < COLOUR_CHANNELS; channel++) {
        int counts[256] = {0}, level = 0;

        for (int i = 0; i < count; i++)
            counts[colour_channel(pixel(pixels, 0, first)[i], channel)]++;
        for (int below = counts[0]; 2 * below < count;)
            below += counts[++level];
        median |= (uint32_t)level << 8 * channel;
    }
    return median;
}

enum side { SIDE_TOP, SIDE_BOTTOM, SIDE_LEFT, SIDE_RIGHT, PICTURE_SIDES };

/* The percentage of a row or column, `depth` pixels in from a side, that has the corner's colour.
 */
static int frame_share(const struct pixels *pixels, enum side side, int depth)
{
    bool row = side == SIDE_TOP || side == SIDE_BOTTOM;
    int length = row ? pixels->width : pixels->height, count = 0;
    int at = side == SIDE_BOTTOM  ? pixels->height - 1 - depth
             : side == SIDE_RIGHT ? pixels->width - 1 - depth
                                  : depth;

    for (int i = 0; i < length; i++)
        count += is_within(*pixel(pixels, row ? i : at, row ? at : i), pixels->colours[0],
                           FRAME_TOLERANCE);
    return 100 * count / length;
}

/* Paints over a thin frame with the pixels just inside it. Returns false if there is no frame. */
static bool remove_frame(struct pixels *pixels)
{
    int depths[PICTURE_SIDES] = {0}, soft_edge = 1 + pixels->width / 320;

    for (enum side side = SIDE_TOP; side < PICTURE_SIDES; side++) {
        int most = max(pixels->width, pixels->height) * FRAME_PERCENT / 100;

        most = side == SIDE_TOP ? pixels->height * FRAME_PERCENT / 100 : most;
        while (depths[side] <= most && frame_share(pixels, side, depths[side]) >= 95)
            depths[side]++;
        if (side == SIDE_BOTTOM && depths[side] > most)
            depths[side] = depths[SIDE_TOP]; /* the land has the colour of the frame */
        if (depths[side] == 0 || depths[side] > most)
            return false;
        depths[side] += soft_edge;
    }
    int left = depths[SIDE_LEFT], right = pixels->width - 1 - depths[SIDE_RIGHT];
    int top = depths[SIDE_TOP], bottom = pixels->height - 1 - depths[SIDE_BOTTOM];

    if (left >= right || top >= bottom || colour_is_clear(*pixel(pixels, pixels->width / 2, top)) ||
        frame_share(pixels, SIDE_TOP, top) >
            100 * (pixels->width - right + left) / pixels->width + 5)
        return false;
    for (int y = 0; y < pixels->height; y++)
        for (int x = 0; x < pixels->width; x++)
            *pixel(pixels, x, y) = *pixel(pixels, clamp(x, left, right), clamp(y, top, bottom));
    return true;
}

static bool has_clear_sky(const struct pixels *pixels)
{
    int count = pixels->width * pixels->height, clear = 0;

    for (int i = 0; i < count; i++)
        clear += colour_is_clear(pixels->colours[i]);
    return 100 * clear >= CLEAR_PERCENT * count;
}

/*
 * How grainy a picture is: the distance in colour that two in three pixels of its top quarter keep
 * to their neighbour.
 */
static int grain_of(const struct pixels *pixels)
{
    int counts[BAND_TOLERANCE + 1] = {0}, rows = pixels->height / 4 + 1, grain = 0;

    for (int y = 0; y < rows; y++)
        for (int x = 0; x < pixels->width; x++)
            counts[min(
                (int)isqrt(colour_squared_distance(*pixel(pixels, x, y), *pixel(pixels, x + 1, y))),
                BAND_TOLERANCE)]++;
    for (int below = counts[0]; 3 * below < 2 * rows * pixels->width;)
        below += counts[++grain];
    return grain;
}

static void blur(struct pixels *pixels)
{
    struct pixels sharp = copy_of(pixels);

    for (int i = 0; i < pixels->width * pixels->height; i++) {
        int x = i % pixels->width, y = i / pixels->width;

        pixels->colours[i] = 0xFF000000;
        for (int channel = 0; channel < COLOUR_CHANNELS; channel++) {
            int sum = 0;

            for (int near = 0; near < 9; near++)
                sum += colour_channel(*pixel(&sharp, x + near % 3 - 1, y + near / 3 - 1), channel);
            pixels->colours[i] |= (uint32_t)(sum / 9) << 8 * channel;
        }
    }
    free(sharp.colours);
}

/* The colour of the sky in one column, with each channel in FRACTIONs. */
struct tint {
    int channels[COLOUR_CHANNELS];
};

static uint32_t colour_of(struct tint tint)
{
    uint32_t colour = 0xFF000000;

    for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
        colour |= (uint32_t)clamp(tint.channels[channel] / FRACTION, 0, 255) << 8 * channel;
    return colour;
}

/* Moves a tint towards a colour by one part in `parts` of the way. */
static void pull(struct tint *tint, uint32_t colour, int parts)
{
    for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
        tint->channels[channel] +=
            (colour_channel(colour, channel) * FRACTION - tint->channels[channel]) / parts;
}

/* The colour of most of the top; or where that is the ground's, of a lighter gap in it. */
static uint32_t top_colour(const struct pixels *pixels, uint32_t ground, int tolerance)
{
    uint32_t usual = median_of_rows(pixels, 0, pixels->height / 50), lighter[GRID_WIDTH];
    struct pixels gap = {0, 1, lighter};

    for (int x = 0; x < pixels->width; x++)
        if (colour_lightness(pixels->colours[x]) > colour_lightness(usual) + BAND_TOLERANCE / 2)
            lighter[gap.width++] = pixels->colours[x];
    return is_within(usual, ground, 2 * tolerance) &&
                   100 * gap.width >= GORGE_PERCENT * pixels->width
               ? median_of_rows(&gap, 0, 0)
               : usual;
}

/* Follows the top row to each side, from the pixel that is most like the colour `usual`. */
static void start_sky(struct tint tints[], const struct pixels *pixels, uint32_t usual,
                      int tolerance)
{
    const uint32_t *row = pixels->colours;
    int start = 0;

    for (int x = 0; x < pixels->width; x++)
        if (colour_squared_distance(row[x], usual) < colour_squared_distance(row[start], usual))
            start = x;
    for (int way = -1; way <= 1; way += 2) {
        struct tint tint = {{0}};

        pull(&tint, is_within(row[start], usual, tolerance) ? row[start] : usual, 1);
        for (int x = start; x >= 0 && x < pixels->width; x += way) {
            if (is_within(row[x], colour_of(tint), tolerance))
                pull(&tint, row[x], 1 + pixels->width / 120);
            tints[x] = tint;
        }
    }
}

/* Running totals along a row: how many pixels are sky, and how far they are from their tints. */
struct pulls {
    int count, channels[COLOUR_CHANNELS];
};

static void sum_pulls(struct pulls sums[], const struct tint tints[], const uint32_t row[],
                      int width, int tolerance)
{
    sums[0] = (struct pulls){0};
    for (int x = 0; x < width; x++) {
        sums[x + 1] = sums[x];
        if (!is_within(row[x], colour_of(tints[x]), tolerance))
            continue;
        sums[x + 1].count++;
        for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
            sums[x + 1].channels[channel] +=
                colour_channel(row[x], channel) * FRACTION - tints[x].channels[channel];
    }
}

/* Moves each tint by one part in `parts` of the mean pull near it, or else of the whole row's. */
static void apply_pulls(struct tint tints[], const struct pulls sums[], int width, int parts)
{
    for (int x = 0; x < width && 20 * sums[width].count >= width; x++) {
        const struct pulls *from = &sums[max(x - PULL_REACH, 0)];
        const struct pulls *to = &sums[min(x + PULL_REACH, width)];

        if (2 * (to->count - from->count) < to - from) {
            from = sums;
            to = sums + width;
        }
        for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
            tints[x].channels[channel] += (to->channels[channel] - from->channels[channel]) /
                                          (to->count - from->count) / parts;
    }
}

/* Blends each tint with those near it, so that no column drifts off into a stripe of its own. */
static void blend_tints(struct tint tints[], int width)
{
    int reach = width / BLEND_SHARE;

    for (int channel = 0; channel < COLOUR_CHANNELS; channel++) {
        int sums[GRID_WIDTH + 1] = {0};

        for (int x = 0; x < width; x++)
            sums[x + 1] = sums[x] + tints[x].channels[channel];
        for (int x = 0; x < width; x++) {
            int left = max(x - reach, 0), right = min(x + reach + 1, width);

            tints[x].channels[channel] = (sums[right] - sums[left]) / (right - left);
        }
    }
}

/* Sets each pixel of `sky` to the colour that the sky has, or would have, in that place. */
static void follow_sky(struct pixels *sky, const struct pixels *pixels, uint32_t ground,
                       int tolerance)
{
    struct tint tints[GRID_WIDTH];
    struct pulls sums[GRID_WIDTH + 1];
    int width = pixels->width, open = 0;

    start_sky(tints, pixels, top_colour(pixels, ground, tolerance), tolerance);
    for (int y = 0; y < pixels->height; y++) {
        const uint32_t *row = pixel(pixels, 0, y);
        int parts = 1 + pixels->height / 100;

        sum_pulls(sums, tints, row, width, tolerance);
        /* Sky that ends all at once, unless in the colour of the ground, goes on in a new band. */
        if (8 * sums[width].count < open) {
            uint32_t band[GRID_WIDTH];

            for (int x = 0; x < width; x++)
                band[x] = is_within(row[x], ground, 2 * tolerance) ? CLEAR_COLOUR : row[x];
            sum_pulls(sums, tints, band, width, BAND_TOLERANCE);
            parts = 1;
        }
        apply_pulls(tints, sums, width, parts);
        blend_tints(tints, width);
        open = sums[width].count;
        for (int x = 0; x < width; x++)
            *pixel(sky, x, y) = colour_of(tints[x]);
    }
}

/* Whether a pixel of a soft edge has more of the sky in it than of the land beside it. */
static bool is_fringe(const struct pixels *pixels, uint32_t sky, int x, int y, int tolerance)
{
    int strongest = 0;
    bool by_sky = false;

    for (int near = 0; near < 9; near++) {
        uint32_t colour = *pixel(pixels, x + near % 3 - 1, y + near / 3 - 1);

        by_sky |= is_within(colour, sky, tolerance);
        strongest = max(strongest, colour_squared_distance(colour, sky));
    }
    return by_sky && 4 * colour_squared_distance(*pixel(pixels, x, y), sky) < strongest;
}

static bool is_hazy(uint32_t colour, uint32_t sky, uint32_t ground)
{
    bool bright = colour_lightness(colour) >= clamp(colour_lightness(sky), DULL, BRIGHT);
    bool faint = 6 * colour_squared_distance(colour, sky) < colour_squared_distance(ground, sky);

    return (bright || faint || is_within(colour, sun_orange, BAND_TOLERANCE)) &&
           !is_within(colour, ground, BAND_TOLERANCE);
}

/* Dark sky that lies all along the bottom too, round something large and light, is a cave's wall.
 */
static bool is_cave(const struct drawing *art, const struct pixels *pixels, uint32_t sky)
{
    int light = 0, floor = 0;

    for (int y = 0; y < pixels->height; y++)
        for (int x = 0; x < pixels->width; x++)
            light += art->cells[y][x] != EMPTY && colour_lightness(*pixel(pixels, x, y)) > DULL;
    for (int x = 0; x < pixels->width; x++)
        floor += art->cells[pixels->height - 1][x] == EMPTY;
    return colour_lightness(sky) < DULL && 10 * floor >= 9 * pixels->width &&
           100 * light >= CAVE_PERCENT * pixels->width * pixels->height;
}

static void read_opaque(struct drawing *art, struct pixels *pixels, struct sky_findings *findings)
{
    int grain = pixels->width >= GRID_WIDTH / 8 ? grain_of(pixels) : 0;
    int tolerance = SKY_TOLERANCE + grain / 2, count = pixels->width * pixels->height;
    uint32_t ground = median_of_rows(pixels, pixels->height * 19 / 20, pixels->height - 1);
    struct pixels sky = copy_of(pixels);

    findings->grainy = grain >= GRAIN_LEVEL;
    if (findings->grainy)
        blur(pixels);
    follow_sky(&sky, pixels, ground, tolerance);
    for (int i = 0; i < count; i++) {
        int x = i % pixels->width, y = i / pixels->width;
        uint32_t colour = pixels->colours[i], behind = sky.colours[i];

        if (colour_is_clear(colour) || is_within(colour, behind, tolerance) ||
            is_fringe(pixels, behind, x, y, tolerance))
            art->cells[y][x] = EMPTY;
        else
            art->cells[y][x] =
                !is_within(ground, behind, tolerance) && is_hazy(colour, behind, ground) ? HAZE
                                                                                         : LAND;
    }
    findings->cave = is_cave(art, pixels, sky.colours[0]);
    for (int i = 0; i < count && findings->cave; i++) {
        uint8_t *cell = &art->cells[i / pixels->width][i % pixels->width];

        *cell = *cell == EMPTY ? LAND : EMPTY;
    }
    free(sky.colours);
}

struct sky_findings sky_find(struct drawing *drawing, const struct pixels *pixels)
{
    struct pixels unframed = copy_of(pixels);
    struct drawing *art = xcalloc(1, sizeof *art);

    if (remove_frame(&unframed))
        remove_frame(&unframed); /* a margin may have a line inside it */
    struct sky_findings findings = {.clear = has_clear_sky(&unframed)};

    if (findings.clear) {
        for (int y = 0; y < pixels->height; y++)
            for (int x = 0; x < pixels->width; x++)
                art->cells[y][x] = colour_is_clear(*pixel(pixels, x, y)) ? EMPTY : LAND;
    } else {
        read_opaque(art, &unframed, &findings);
    }
    drawing_stretch(drawing, art, pixels->width, pixels->height);
    free(art);
    free(unframed.colours);
    return findings;
}
