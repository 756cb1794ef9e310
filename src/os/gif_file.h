/* Animated GIFs that loop for ever, by giflib. Each frame holds only the pixels that it changes. */
#ifndef OS_GIF_FILE_H
#define OS_GIF_FILE_H

#include <stdint.h>
#include <stdio.h>

enum { GIF_COLOURS = 255 }; /* the one entry that is left stands for a pixel that stays */

/* Starts a GIF on a stream, whose error indicator tells of any failure. Colours are 0xRRGGBB. */
struct gif_file *gif_file_begin(FILE *stream, int width, int height,
                                const uint32_t colours[GIF_COLOURS]);

/*
 * Shows a picture, as rows of indices into the colours, for a time. One that is the same as the
 * picture before only lengthens that one's time. Any other has the picture before written out,
 * and the result is the number of bytes that that took.
 */
size_t gif_file_show(struct gif_file *gif, const uint8_t *picture, int centiseconds);

/* Writes the rest and frees `gif`. The stream stays open. */
void gif_file_end(struct gif_file *gif);

#endif
