#include "format/map/picture.h"

#include "base/hash.h"
#include "base/memory.h"
#include "format/map/art.h"
#include "os/png_file.h"

#include <limits.h>
#include <stdlib.h>

enum { SILHOUETTE_PERCENT = 90, FOUNDATION_SHARE = 45, UNLIKE = 60 };

/* Empty is written as transparent, and read from white as well, with which paint programs begin. */
static const uint32_t palette[MATERIALS] = {
    [EMPTY] = 0x00FFFFFF, [SAND] = 0xFFE8C878,    [SOIL] = 0xFF8C5A32,  [SCREE] = 0xFFB0A090,
    [ROCK] = 0xFF707078,  [BEDROCK] = 0xFF282830, [WATER] = 0xFF2878DC, [LAVA] = 0xFFFF5014,
};

static bool is_clear(uint32_t colour)
{
    return colour >> 24 < 0x80;
}

/* Squared. */
static int distance_between(uint32_t a, uint32_t b)
{
    int distance = 0;

    for (int shift = 0; shift < 24; shift += 8) {
        int difference = bits(a, shift, 8) - bits(b, shift, 8);

        distance += difference * difference;
    }
    return distance;
}

/* `sky` is one more colour that is empty. */
static enum material nearest(uint32_t colour, uint32_t sky)
{
    enum material best = EMPTY;
    int least = distance_between(colour, sky);

    for (enum material material = EMPTY; material < MATERIALS && !is_clear(colour); material++) {
        if (distance_between(colour, palette[material]) < least) {
            least = distance_between(colour, palette[material]);
            best = material;
        }
    }
    return best;
}

/* A light colour, like none of the palette's, that most of the top row has; or else white. */
static uint32_t sky_of(const struct pixels *pixels)
{
    uint32_t colour = pixels->colours[0];
    int count = 0;

    for (int x = 0; x < pixels->width; x++)
        count += pixels->colours[x] == colour;
    return 2 * count > pixels->width && !is_clear(colour) && bits(colour, 8, 8) >= 0x80 &&
                   distance_between(colour, palette[nearest(colour, palette[EMPTY])]) >
                       UNLIKE * UNLIKE
               ? colour
               : palette[EMPTY];
}

/* What a picture holds, in pixels. */
struct census {
    int of[MATERIALS], exact[MATERIALS]; /* the second have the palette's very colour */
    int clear;
};

/*
 * The material that stands for land, if the picture is a silhouette; or else MATERIALS. A
 * silhouette is nearly all one colour, and that is not one of the palette's.
 */
static enum material silhouette_of(const struct census *census)
{
    enum material most = SAND;
    int solid = 0;

    for (enum material material = SAND; material < WATER; material++) {
        solid += census->of[material];
        most = census->of[material] > census->of[most] ? material : most;
    }
    enum material liquid = census->of[WATER] >= census->of[LAVA] ? WATER : LAVA;

    /* The soft edge of a blue or red hill has the colours of solids. */
    if (census->of[liquid] * 100 >= (solid + census->of[liquid]) * SILHOUETTE_PERCENT) {
        most = liquid;
        solid += census->of[WATER] + census->of[LAVA];
    }
    if (solid == 0)
        return census->clear > 0 ? EMPTY : MATERIALS;
    return census->of[most] * 100 >= solid * SILHOUETTE_PERCENT &&
                   census->exact[most] * 2 < census->of[most]
               ? most
               : MATERIALS;
}

static void read_pixels(struct drawing *art, const struct pixels *pixels)
{
    struct census census = {0};
    int width = pixels->width, count = width * pixels->height;
    uint32_t sky = sky_of(pixels);

    for (int i = 0; i < count; i++) {
        enum material material = nearest(pixels->colours[i], sky);

        art->cells[i / width][i % width] = (uint8_t)material;
        census.of[material]++;
        census.exact[material] += pixels->colours[i] == palette[material];
        census.clear += is_clear(pixels->colours[i]);
    }
    enum material land = silhouette_of(&census);
    int foundation = pixels->height - 1 - pixels->height / FOUNDATION_SHARE;

    for (int i = 0; i < count; i++) {
        uint8_t *cell = &art->cells[i / width][i % width];

        if (land < MATERIALS && !is_clear(pixels->colours[i]) &&
            (*cell == land || (*cell > EMPTY && *cell < WATER)))
            *cell = LAND;
        else if (*cell > EMPTY && *cell < BEDROCK && census.of[BEDROCK] == 0 &&
                 i / width >= foundation)
            *cell = BEDROCK; /* without any, all would fall out of the map */
    }
}

json_t *picture_read(const char *path, struct error *error)
{
    struct pixels pixels;

    if (!png_file_read(&pixels, path, GRID_WIDTH, GRID_HEIGHT, error))
        return NULL;
    struct drawing *art = xcalloc(1, sizeof *art);

    read_pixels(art, &pixels);
    json_t *lines = art_write(art, pixels.width, pixels.height);

    free(art);
    free(pixels.colours);
    return lines;
}

bool picture_write(const struct ground *ground, const char *path, struct error *error)
{
    struct pixels pixels = {GRID_WIDTH, GRID_HEIGHT,
                            xcalloc((size_t)GRID_WIDTH * GRID_HEIGHT, sizeof(uint32_t))};

    for (int y = 0; y < GRID_HEIGHT; y++) {
        uint8_t ids[GRID_WIDTH];

        ground_read_row(ground, y, ids);
        for (int x = 0; x < GRID_WIDTH; x++)
            pixels.colours[y * GRID_WIDTH + x] = palette[ids[x]];
    }
    bool ok = png_file_write(&pixels, path, error);

    free(pixels.colours);
    return ok;
}
