#include "term/pane.h"

#include "base/arith.h"
#include "base/memory.h"
#include "canvas/paint.h"
#include "canvas/picture.h"

#include <stdlib.h>
#include <string.h>

enum { NO_IMAGE = PANE_IMAGES };

/* Between the values of a channel in a draft. A clear pixel has only a small part in any blend. */
enum { DRAFT_STEP = 16, CLEAR_DRAFT_STEP = 32 };

/* The alphas of held pixels. That of a draft makes it differ from every pixel of a picture at rest.
 */
static const uint32_t opaque = 0xFF000000, drafted = 0xFE000000;

/* The pixels of the picture that a pane's images have. They stop at the edges of the picture. */
static struct rect extent_of(const struct pane *pane, const struct picture *picture)
{
    struct rect own = picture_pixels(picture, pane->blocks);

    return rect_common((struct rect){own.x - 1, own.y - 1, own.width + 2, own.height + 2},
                       (struct rect){0, 0, picture->width, picture->height});
}

static const uint32_t *row_of(const struct picture *picture, struct rect extent, int y)
{
    return &picture->pixels[(extent.y + y) * picture->width + extent.x];
}

/* Adds a run of cells to a list of placements, as a further row of one of them if it fits. */
static void add_run(struct placement *placements, int *count, struct rect run)
{
    for (int i = 0; i < *count; i++) {
        struct rect *cells = &placements[i].cells;

        if (cells->x == run.x && cells->width == run.width && cells->y + cells->height == run.y) {
            cells->height++;
            return;
        }
    }
    placements[(*count)++].cells = run;
}

/* Returns the `*count` placements that a pane should have, for the caller to free. */
static struct placement *find_placements(const struct pane *pane, const struct picture *picture,
                                         const struct canvas *canvas, int *count)
{
    struct rect seen = rect_common(pane->blocks, picture->view), extent = extent_of(pane, picture);
    struct rect cells = picture_cells(picture, seen);
    struct placement *placements =
        xcalloc((size_t)((cells.width + 1) / 2 * cells.height) + 1, sizeof *placements);

    *count = 0;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x, start = x; x <= cells.x + cells.width; x++) {
            if (rect_has(cells, x, y) &&
                paint_shows_picture(&canvas->style, canvas_at(canvas, x, y)))
                continue;
            if (x > start)
                add_run(placements, count, (struct rect){start, y, x - start, 1});
            start = x + 1;
        }
    }
    for (struct placement *placement = placements; placement < placements + *count; placement++) {
        struct rect blocks = placement->cells;

        blocks.x += seen.x - cells.x;
        blocks.y += seen.y - cells.y;
        placement->pixels = picture_pixels(picture, blocks);
        placement->pixels.x -= extent.x;
        placement->pixels.y -= extent.y;
    }
    return placements;
}

void pane_place(struct pane *pane, const struct picture *picture, const struct canvas *canvas,
                FILE *out)
{
    int count;
    struct placement *placements = find_placements(pane, picture, canvas, &count);

    for (int image = 0; image < PANE_IMAGES; image++) {
        for (int i = 0; pane->shares[image] && i < max(count, pane->placement_count); i++) {
            if (i >= count)
                graphics_unplace(out, pane->first_id + image, i);
            else if (i >= pane->placement_count ||
                     memcmp(&placements[i], &pane->placements[i], sizeof *placements) != 0)
                graphics_place(out, pane->first_id + image, i, placements[i], pane->heights[image]);
        }
    }
    free(pane->placements);
    pane->placements = placements;
    pane->placement_count = count;
}

/* Whether a pixel that the terminal holds will not do for one of the picture's. */
static bool differs(const struct picture *picture, uint32_t held, uint32_t pixel)
{
    if (held == pixel || !picture->moving)
        return held != pixel;
    for (int shift = 0; shift < 32; shift += 8)
        if (abs((int)(held >> shift & 0xFF) - (int)(pixel >> shift & 0xFF)) > DRAFT_ERROR)
            return true;
    return false;
}

/* A pixel's colour as the middle of one of 256 / `step` ranges in each channel, with no alpha. */
static uint32_t rounded(uint32_t pixel, uint32_t step)
{
    return (pixel & (256 - step) * 0x010101) | step / 2 * 0x010101;
}

bool pane_stale(const struct pane *pane, const struct picture *picture)
{
    struct rect extent = extent_of(pane, picture);

    if (pane->placement_count == 0 || !pane->held)
        return pane->placement_count > 0;
    for (int y = 0; y < extent.height; y++) {
        const uint32_t *row = row_of(picture, extent, y), *held = &pane->held[y * extent.width];

        if (memcmp(held, row, (size_t)extent.width * sizeof *held) == 0)
            continue;
        for (int x = 0; x < extent.width; x++)
            if (differs(picture, held[x], row[x]))
                return true;
    }
    return false;
}

/* The image that shows least, which is one that does not exist unless the stack is full. */
static int least_shown(const struct pane *pane)
{
    int least = 0;

    for (int image = 1; image < PANE_IMAGES; image++)
        if (pane->shares[image] < pane->shares[least])
            least = image;
    return least;
}

/* Makes `image` the source of the squares that have a pixel as a corner. */
static void take_squares(struct pane *pane, struct rect extent, int x, int y, int image)
{
    for (int top = max(y - 1, 0); top <= min(y, extent.height - 2); top++) {
        for (int left = max(x - 1, 0); left <= min(x, extent.width - 2); left++) {
            uint8_t *source = &pane->sources[top * extent.width + left];

            if (*source != NO_IMAGE)
                pane->shares[*source]--;
            pane->shares[image]++;
            *source = (uint8_t)image;
        }
    }
}

/* Copies the picture's pixels into `held`, and makes `image` the source of all that changes. */
static void take_changes(struct pane *pane, const struct picture *picture, struct rect extent,
                         int image)
{
    for (int y = 0; y < extent.height; y++) {
        const uint32_t *row = row_of(picture, extent, y);
        uint32_t *held = &pane->held[y * extent.width];

        for (int x = 0; x < extent.width; x++) {
            if (!differs(picture, held[x], row[x]))
                continue;
            take_squares(pane, extent, x, y, image);
            held[x] = row[x];
        }
    }
}

/* Copies into `pixels` the bits in `mask` of the held pixels that are in `area`. */
static void copy_area(uint32_t *pixels, const struct pane *pane, struct rect extent,
                      struct rect area, uint32_t mask)
{
    area = rect_common(area, (struct rect){0, 0, extent.width, extent.height});
    for (int y = area.y; y < area.y + area.height; y++)
        for (int at = y * extent.width + area.x, end = at + area.width; at < end; at++)
            pixels[at] |= pane->held[at] & mask;
}

/* Draws the squares whose source is `image` on clear `pixels`, a run along a row at a time. */
static void draw_image(uint32_t *pixels, const struct pane *pane, struct rect extent, int image)
{
    for (int y = 0; y < extent.height; y++) {
        const uint8_t *sources = &pane->sources[y * extent.width];

        for (int x = 0, run = 0; x < extent.width; x++) {
            if (sources[x] == image) {
                run++;
            } else if (run > 0) {
                copy_area(pixels, pane, extent, (struct rect){x - run, y, run + 1, 2}, UINT32_MAX);
                copy_area(pixels, pane, extent, (struct rect){x - run - 1, y - 1, run + 3, 4},
                          TRUE_COLOURS - 1);
                run = 0;
            }
        }
    }
}

/* Turns an image into a draft of the picture, and holds the pixels that it then has. */
static void make_draft(uint32_t *pixels, struct pane *pane, const struct picture *picture,
                       struct rect extent)
{
    for (int y = 0; y < extent.height; y++) {
        const uint32_t *row = row_of(picture, extent, y);

        for (int x = 0, at = y * extent.width; x < extent.width; x++, at++) {
            if (pixels[at] >= TRUE_COLOURS) {
                pixels[at] = opaque | rounded(row[x], DRAFT_STEP);
                pane->held[at] = drafted | rounded(row[x], DRAFT_STEP);
            } else if (pixels[at]) {
                pixels[at] = rounded(row[x], CLEAR_DRAFT_STEP);
            }
        }
    }
}

void pane_update(struct pane *pane, const struct picture *picture, int height, FILE *out)
{
    struct rect extent = extent_of(pane, picture);
    size_t count = (size_t)extent.width * (size_t)extent.height;
    uint32_t *pixels = xcalloc(count, sizeof *pixels);
    int image = least_shown(pane), shares[PANE_IMAGES];
    bool draft = picture->moving && pane->held;

    if (!pane->held) { /* a picture's pixels are opaque, so all of them differ from 0 */
        pane->held = xcalloc(count, sizeof *pane->held);
        pane->sources = memset(xcalloc(count, 1), NO_IMAGE, count);
    }
    memcpy(shares, pane->shares, sizeof shares);
    take_changes(pane, picture, extent, image);
    draw_image(pixels, pane, extent, image);
    if (draft)
        make_draft(pixels, pane, picture, extent);
    for (int old = 0; old < PANE_IMAGES; old++)
        if (shares[old] && (old == image || !pane->shares[old]))
            graphics_delete(out, pane->first_id + old);
    pane->heights[image] = height;
    graphics_send(out, pane->first_id + image, pixels, extent.width, extent.height);
    for (int i = 0; i < pane->placement_count; i++)
        graphics_place(out, pane->first_id + image, i, pane->placements[i], height);
    free(pixels);
}

void pane_delete(struct pane *pane, FILE *out)
{
    for (int image = 0; image < PANE_IMAGES; image++)
        if (pane->shares[image])
            graphics_delete(out, pane->first_id + image);
    free(pane->held);
    free(pane->sources);
    free(pane->placements);
}
