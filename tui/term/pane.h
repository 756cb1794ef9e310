/*
 * A pane is a rectangle of a picture, as the terminal holds it: a stack of images of one size,
 * placed alike, each clear but for what had changed when it was sent. An image that later ones
 * have covered is deleted. If the stack is full, the next image also repeats whatever still shows
 * of the one that shows least, and so covers it.
 *
 * A moving picture is sent as a draft: its changes have fewer colours, and the faintest wait. The
 * first frame at rest makes every pixel exact.
 *
 * A terminal that scales an image blends each square of four neighbouring pixels. So that no seam,
 * fringe or ghost comes of that, a square is the unit of change: an image has all four pixels of
 * each square that it changes, the clear pixels next to those have their true colour too, and the
 * image reaches a pixel beyond the pane on every side.
 */
#ifndef TERM_PANE_H
#define TERM_PANE_H

#include "term/graphics.h"

enum { PANE_IMAGES = 8 };
enum { DRAFT_ERROR = 44 }; /* the most by which a draft is off, of 255 in each channel */

/* The caller sets the members above `held`, and the rest start as zeroes. */
struct pane {
    struct rect blocks; /* of the picture's lattice */
    int first_id;       /* its images have the PANE_IMAGES ids from this one up */

    uint32_t *held;           /* the pixels that the stack adds up to; NULL if it is empty */
    uint8_t *sources;         /* for each square, by its top left pixel: the image that shows */
    int shares[PANE_IMAGES];  /* how many squares show each image; 0 if there is no such image */
    int heights[PANE_IMAGES]; /* see graphics_place() */
    struct placement *placements; /* together they fill the cells that the pane shows through */
    int placement_count;
};

/*
 * Moves a pane's images to the cells of a canvas that `picture` shows through. The protocol can put
 * an image under backgrounds instead, but some terminals ignore that, and it fails for a background
 * that has the colour of the default.
 */
void pane_place(struct pane *pane, const struct picture *picture, const struct canvas *canvas,
                FILE *out);
/* Whether a pane is placed anywhere, and lacks some of the pixels that the picture has for it. */
bool pane_stale(const struct pane *pane, const struct picture *picture);
/* Sends what a stale pane lacks. `height` must be greater at each call. */
void pane_update(struct pane *pane, const struct picture *picture, int height, FILE *out);
/* Deletes a pane's images, and frees its memory. */
void pane_delete(struct pane *pane, FILE *out);

#endif
