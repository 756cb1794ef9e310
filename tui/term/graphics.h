/*
 * The commands of the kitty graphics protocol that send, place and delete images. Those that
 * animate an image are not used, since some terminals lack them. No command but the query is
 * answered.
 */
#ifndef TERM_GRAPHICS_H
#define TERM_GRAPHICS_H

#include "canvas/canvas.h"

#include <stdio.h>

#define GRAPHICS_QUERY "\033_Gi=31,a=q,f=24,s=1,v=1;AAAA\033\\"
#define GRAPHICS_ANSWER "\033_Gi=31;OK"
/*
 * Deletes the images on the screen and, in a newer terminal, those that are placed nowhere too. It
 * first ends any command that a crash has cut short.
 */
#define GRAPHICS_DELETE_ALL "\033\\\033_Ga=d,d=A,q=2\033\\\033_Ga=d,d=R,q=2,x=1000,y=99999\033\\"

enum { GRAPHICS_FIRST_ID = 1000, GRAPHICS_HEIGHTS = 99999 };

/* Where a part of an image shows. It lies under the text of those cells, and over their background.
 */
struct placement {
    struct rect pixels; /* the part of the image */
    struct rect cells;  /* the part of the screen that it is scaled to fill */
};

/* Sends an image of `width` by `height` pixels, each 0xAARRGGBB, under an `id` that is free. */
void graphics_send(FILE *out, int id, const uint32_t *pixels, int width, int height);
/*
 * Makes or replaces the placement of an image that has `number`, from 0, and leaves the cursor
 * there. `height` is below GRAPHICS_HEIGHTS, and a higher placement covers a lower.
 */
void graphics_place(FILE *out, int id, int number, struct placement placement, int height);
/* Takes one placement of an image off the screen. The terminal keeps the image. */
void graphics_unplace(FILE *out, int id, int number);
/* Takes an image off the screen and out of the terminal's memory. */
void graphics_delete(FILE *out, int id);

#endif
