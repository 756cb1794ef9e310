/*
 * The images of the kitty graphics protocol, as a strict terminal keeps and shows them. A command
 * that is malformed, or that names an image which is not there, fails the test.
 */
#ifndef SUPPORT_TERM_IMAGES_H
#define SUPPORT_TERM_IMAGES_H

#include "term/graphics.h"

enum { MOST_PLACEMENTS = 32 };

struct image {
    int id, z;
    int width, height;
    unsigned char (*pixels)[4];                   /* red, green, blue and alpha */
    struct placement placements[MOST_PLACEMENTS]; /* all zeroes where there is none */
    int placement_end;                            /* there is none from this one on */
};

/* All zeroes is a terminal with no images. */
struct images {
    struct image *images; /* from the lowest up */
    size_t count, capacity;
    size_t memory, most_memory; /* in bytes of pixels: now, and the most at any time */
    int sent;                   /* how many images have ever come */

    int coming_id; /* of the image whose chunks are in `png` */
    unsigned char *png;
    size_t png_size, png_capacity;
};

/* Carries out what stood between Esc _ and Esc \, with the cursor at `column` and `row`. */
void images_obey(struct images *images, const char *command, size_t size, int column, int row);
void images_free(struct images *images);

/*
 * The colour, as 0xRRGGBB, at a point of the screen that is measured in cells; or -1 unless the
 * images there are opaque. Each is scaled by blending its four nearest pixels, as kitty does.
 */
int images_colour(const struct images *images, double column, double row);
/*
 * Whether the images show a canvas's picture in the cells that it shows through, and nothing in the
 * others. Where a cell has a whole number of
 * pixels, each must be exactly in its place, and blend truly with its neighbours. Elsewhere it may
 * be a pixel away. Only every `step`th pixel is looked at, and none under the picture of a higher
 * level.
 */
bool images_show(const struct images *images, const struct canvas *canvas, enum picture_level level,
                 int step);

#endif
