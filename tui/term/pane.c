#include "term/pane.h"

#include "base/arith.h"
#include "base/memory.h"
#include "canvas/paint.h"
#include "canvas/picture.h"

#include <stdlib.h>
#include <string.h>

enum { NO_IMAGE = PANE_IMAGES };
enum { BRICK_WIDTH = 16, BRICK_HEIGHT = 6 }; /* pixels */

/*
 * How far a pixel of a draft may be off, of 255 in each channel. The eye finds an error in a smooth
 * sky long before it finds one in rubble, and a clear pixel has only a small part in any blend.
 */
struct leeway {
    int sent; /* as it is sent */
    int held; /* before it must be sent again */
};
static const struct leeway smooth = {6, 16}, rough = {26, DRAFT_ERROR};
enum { CLEAR_ERROR = 64, SMOOTH_STEP = 1 /* the most from one smooth pixel to the next */ };

/* The colours that a draft has so far, of either its opaque pixels or its clear ones. */
struct inks {
    int count, last;
    uint32_t colours[128];
};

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

static bool is_within(uint32_t a, uint32_t b, int error)
{
    for (int shift = 0; shift < 32; shift += 8)
        if (abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)) > error)
            return false;
    return true;
}

/* The leeway of pixel `x` in a row of `width` pixels, which is at least 2. */
static struct leeway leeway_at(const uint32_t *row, int x, int width)
{
    return is_within(row[x], row[x > 0 ? x - 1 : 1], SMOOTH_STEP) &&
                   is_within(row[x], row[x < width - 1 ? x + 1 : x - 1], SMOOTH_STEP)
               ? smooth
               : rough;
}

/* Whether the pixels that a pane holds in `area` will not all do for the picture's. */
static bool area_differs(const struct pane *pane, const struct picture *picture, struct rect extent,
                         struct rect area)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint32_t *row = row_of(picture, extent, y), *held = &pane->held[y * extent.width];

        if (memcmp(&held[area.x], &row[area.x], (size_t)area.width * sizeof *held) == 0)
            continue;
        for (int x = area.x; x < area.x + area.width; x++)
            if (held[x] != row[x] &&
                !(picture->moving &&
                  is_within(held[x], row[x], leeway_at(row, x, extent.width).held)))
                return true;
    }
    return false;
}

/*
 * A colour that is within `error` of a pixel's, with no alpha. The last one used is best, since
 * runs compress well, and any other that the draft has is better than a new one.
 */
static uint32_t pick_ink(struct inks *inks, uint32_t pixel, int error)
{
    pixel &= ~opaque;
    if (inks->count > 0 && is_within(inks->colours[inks->last], pixel, error))
        return inks->colours[inks->last];
    for (inks->last = 0; inks->last < inks->count; inks->last++)
        if (is_within(inks->colours[inks->last], pixel, error))
            return inks->colours[inks->last];
    inks->last = min(inks->count, COUNT_OF(inks->colours) - 1);
    inks->count = inks->last + 1;
    return inks->colours[inks->last] = pixel;
}

bool pane_stale(const struct pane *pane, const struct picture *picture)
{
    struct rect extent = extent_of(pane, picture);

    if (pane->placement_count == 0 || !pane->held)
        return pane->placement_count > 0;
    return area_differs(pane, picture, extent, (struct rect){0, 0, extent.width, extent.height});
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

/*
 * Copies the picture's pixels into `held`, and makes `image` the source of all that changes. It
 * takes a whole brick of pixels for any change in it: a ragged outline costs more to send than the
 * pixels that it spares, and leaves scraps of old images showing.
 */
static void take_changes(struct pane *pane, const struct picture *picture, struct rect extent,
                         int image)
{
    struct rect all = {0, 0, extent.width, extent.height};

    for (int top = 0; top < extent.height; top += BRICK_HEIGHT) {
        for (int left = 0; left < extent.width; left += BRICK_WIDTH) {
            struct rect brick =
                rect_common((struct rect){left, top, BRICK_WIDTH, BRICK_HEIGHT}, all);

            if (!area_differs(pane, picture, extent, brick))
                continue;
            for (int y = top; y < top + brick.height; y++) {
                for (int x = left; x < left + brick.width; x++) {
                    take_squares(pane, extent, x, y, image);
                    pane->held[y * extent.width + x] = row_of(picture, extent, y)[x];
                }
            }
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
    struct inks solid = {0}, clear = {0};

    for (int y = 0; y < extent.height; y++) {
        const uint32_t *row = row_of(picture, extent, y);

        for (int x = 0, at = y * extent.width; x < extent.width; x++, at++) {
            if (pixels[at] >= TRUE_COLOURS) {
                pixels[at] =
                    opaque | pick_ink(&solid, row[x], leeway_at(row, x, extent.width).sent);
                pane->held[at] = drafted | (pixels[at] & ~opaque);
            } else if (pixels[at]) {
                pixels[at] = pick_ink(&clear, row[x], CLEAR_ERROR);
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
