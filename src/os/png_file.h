/* PNG files, by libpng. Errors name the path. */
#ifndef OS_PNG_FILE_H
#define OS_PNG_FILE_H

#include "base/error.h"
#include "os/output_file.h"

#include <stdint.h>

enum { PNG_MAX_SIDE = 16384, PNG_MAX_PIXELS = 50000000, PNG_MAX_BYTES = 64 << 20 };

/* Rows from the top, of 0xAARRGGBB. */
struct pixels {
    int width, height;
    uint32_t *colours; /* to free() */
};

/* Whether a file begins as a PNG does. */
bool png_file_detect(const char *path);

/* Reads any kind of PNG. One that is larger than the size given is sampled down to it. */
bool png_file_read(struct pixels *pixels, const char *path, int most_width, int most_height,
                   struct error *error);

/* Writes a file that the user has named, as os/output_file.h describes. */
bool png_file_write(const struct pixels *pixels, const char *path, enum if_exists if_exists,
                    struct error *error);

/*
 * Packs `height` rows of `width` pixels, each 0xAARRGGBB, into a lossless PNG in memory.
 * It is quick enough for dozens of small images in each frame.
 * Returns `*size` bytes, which the caller frees.
 */
unsigned char *png_file_pack(const uint32_t *pixels, int width, int height, size_t *size);

#endif
