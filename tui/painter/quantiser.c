#include "painter/quantiser.h"

#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>

/* Colours that agree in the top BIN_BITS of each channel share a bin. */
enum { CHANNELS = 3, BIN_BITS = 6, BINS = 1 << CHANNELS * BIN_BITS };

struct quantiser {
    int width, height;
    uint32_t counts[BINS];
    uint16_t nearest[BINS]; /* 1 + the index of the chosen colour, or 0 if it is yet to be found */
    int chosen[QUANTISER_MOST][CHANNELS], count;
    uint8_t picture[FIELD_PIXELS];
};

/* A bin that some pixel fell in. */
struct shade_used {
    int levels[CHANNELS];
    double weight;
};

/* A run of the shades used, for which one colour will stand. */
struct cluster {
    struct shade_used *first, *end;
    double mean[CHANNELS];
    int widest;    /* the channel in which it varies most */
    double spread; /* the weighted sum of squares from the mean, in that channel */
};

static int bin_of(uint32_t rgb)
{
    enum { DROPPED = 8 - BIN_BITS, TOP = (1 << BIN_BITS) - 1 };

    return (int)((rgb >> (16 + DROPPED) & TOP) << 2 * BIN_BITS |
                 (rgb >> (8 + DROPPED) & TOP) << BIN_BITS | (rgb >> DROPPED & TOP));
}

/* The middle of a bin in one channel, from 0 to 255. Red is channel 0. */
static int level_of(int bin, int channel)
{
    return (2 * (bin >> (CHANNELS - 1 - channel) * BIN_BITS & ((1 << BIN_BITS) - 1)) + 1)
           << (7 - BIN_BITS);
}

struct quantiser *quantiser_new(int width, int height)
{
    struct quantiser *quantiser = xcalloc(1, sizeof *quantiser);

    quantiser->width = width;
    quantiser->height = height;
    return quantiser;
}

/* How much of the field's cell number `cell` lies in `pixel` of `pixels`, in `pixels`ths. */
static int overlap(int cell, int cells, int pixel, int pixels)
{
    return min((cell + 1) * pixels, (pixel + 1) * cells) - max(cell * pixels, pixel * cells);
}

/* The mean colour of the part of a painting that one pixel of a smaller picture covers. */
static uint32_t shrunk(const struct quantiser *quantiser, const uint32_t *pixels, int x, int y)
{
    int width = quantiser->width, height = quantiser->height;
    uint32_t sums[CHANNELS] = {0};

    for (int row = y * GRID_HEIGHT / height; row * height < (y + 1) * GRID_HEIGHT; row++) {
        for (int column = x * GRID_WIDTH / width; column * width < (x + 1) * GRID_WIDTH; column++) {
            uint32_t rgb = pixels[row * GRID_WIDTH + column];
            uint32_t share = (uint32_t)(overlap(row, GRID_HEIGHT, y, height) *
                                        overlap(column, GRID_WIDTH, x, width));

            sums[0] += (rgb >> 16 & 0xFF) * share;
            sums[1] += (rgb >> 8 & 0xFF) * share;
            sums[2] += (rgb & 0xFF) * share;
        }
    }
    return sums[0] / FIELD_PIXELS << 16 | sums[1] / FIELD_PIXELS << 8 | sums[2] / FIELD_PIXELS;
}

/* Visits each pixel of the picture that a painting's changes touch, with its colour. */
static inline void visit_changes(struct quantiser *quantiser, const struct painting *painting,
                                 void (*visit)(struct quantiser *quantiser, int x, int y,
                                               uint32_t rgb))
{
    int width = quantiser->width, height = quantiser->height;
    bool whole = width == GRID_WIDTH && height == GRID_HEIGHT;

    for (int i = 0; i < painting->change_count; i++) {
        struct rect rect = painting->changes[i];

        for (int y = rect.y * height / GRID_HEIGHT;
             y * GRID_HEIGHT < (rect.y + rect.height) * height; y++)
            for (int x = rect.x * width / GRID_WIDTH;
                 x * GRID_WIDTH < (rect.x + rect.width) * width; x++)
                visit(quantiser, x, y,
                      whole ? painting->pixels[y * width + x]
                            : shrunk(quantiser, painting->pixels, x, y));
    }
}

static void count_pixel(struct quantiser *quantiser, int x, int y, uint32_t rgb)
{
    (void)x;
    (void)y;
    quantiser->counts[bin_of(rgb)]++;
}

void quantiser_study(struct quantiser *quantiser, const struct painting *painting)
{
    visit_changes(quantiser, painting, count_pixel);
}

static struct cluster cluster_of(struct shade_used *first, struct shade_used *end)
{
    struct cluster cluster = {.first = first, .end = end};

    for (int channel = 0; channel < CHANNELS; channel++) {
        double weight = 0, sum = 0, squares = 0;

        for (const struct shade_used *shade = first; shade < end; shade++) {
            weight += shade->weight;
            sum += shade->weight * shade->levels[channel];
            squares += shade->weight * shade->levels[channel] * shade->levels[channel];
        }
        cluster.mean[channel] = weight > 0 ? sum / weight : 0;

        double spread = squares - sum * cluster.mean[channel];
        if (end - first > 1 && spread > cluster.spread) {
            cluster.spread = spread;
            cluster.widest = channel;
        }
    }
    return cluster;
}

/* Cuts a cluster at the mean of its widest channel. It keeps the lower part; returns the upper. */
static struct cluster split(struct cluster *cluster)
{
    struct shade_used *middle = cluster->first, *end = cluster->end;

    for (struct shade_used *shade = middle; shade < end; shade++) {
        if (shade->levels[cluster->widest] < cluster->mean[cluster->widest]) {
            struct shade_used lower = *shade;

            *shade = *middle;
            *middle++ = lower;
        }
    }
    *cluster = cluster_of(cluster->first, middle);
    return cluster_of(middle, end);
}

/*
 * All the shades begin as one cluster, and the cluster that varies most is cut in two until there
 * are enough. A shade weighs less than its count of pixels, so that a tank is not lost in the sky.
 */
void quantiser_choose(struct quantiser *quantiser, uint32_t colours[], int count)
{
    struct shade_used *shades = xcalloc(BINS, sizeof *shades), *end = shades;
    struct cluster clusters[QUANTISER_MOST];

    for (int bin = 0; bin < BINS; bin++)
        if (quantiser->counts[bin])
            *end++ = (struct shade_used){{level_of(bin, 0), level_of(bin, 1), level_of(bin, 2)},
                                         pow(quantiser->counts[bin], 0.75)};
    clusters[0] = cluster_of(shades, end);
    for (int made = 1; made < count; made++) {
        struct cluster *widest = clusters;

        for (struct cluster *cluster = clusters; cluster < clusters + made; cluster++)
            widest = cluster->spread > widest->spread ? cluster : widest;
        clusters[made] = widest->spread > 0 ? split(widest) : *widest;
    }
    for (int i = 0; i < count; i++) {
        colours[i] = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            quantiser->chosen[i][channel] = (int)lround(clusters[i].mean[channel]);
            colours[i] = colours[i] << 8 | (uint32_t)quantiser->chosen[i][channel];
        }
    }
    quantiser->count = count;
    free(shades);
}

static int find_nearest(const struct quantiser *quantiser, int bin)
{
    int nearest = 0, least = INT_MAX;

    for (int i = 0; i < quantiser->count; i++) {
        int distance = 0;

        for (int channel = 0; channel < CHANNELS; channel++) {
            int off = quantiser->chosen[i][channel] - level_of(bin, channel);

            distance += off * off;
        }
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* A colour made a little lighter or darker by a fixed pattern, which hides the steps of a sky. */
static uint32_t dithered(uint32_t rgb, int x, int y)
{
    static const int pattern[2][2] = {{-4, 1}, {4, -1}};
    int shift = pattern[y % 2][x % 2];
    uint32_t shifted = 0;

    for (int place = 0; place < 8 * CHANNELS; place += 8)
        shifted |= (uint32_t)clamp((int)(rgb >> place & 0xFF) + shift, 0, 255) << place;
    return shifted;
}

static void redraw_pixel(struct quantiser *quantiser, int x, int y, uint32_t rgb)
{
    int bin = bin_of(dithered(rgb, x, y));

    if (!quantiser->nearest[bin])
        quantiser->nearest[bin] = (uint16_t)(1 + find_nearest(quantiser, bin));
    quantiser->picture[y * quantiser->width + x] = (uint8_t)(quantiser->nearest[bin] - 1);
}

const uint8_t *quantiser_redraw(struct quantiser *quantiser, const struct painting *painting)
{
    visit_changes(quantiser, painting, redraw_pixel);
    return quantiser->picture;
}
