#include "os/png_file.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/translate.h"
#include "os/file.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { SIGNATURE_BYTES = 8, CHANNELS = 4 };

bool png_file_detect(const char *path)
{
    unsigned char start[SIGNATURE_BYTES];
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    bool found = file && fread(start, sizeof start, 1, file) == 1 &&
                 png_sig_cmp(start, 0, sizeof start) == 0;

    if (file)
        fclose(file);
    return found;
}

static void fail(png_struct *png, const char *cause)
{
    error_set(png_get_error_ptr(png), _("not a readable PNG: %s"), cause);
    png_longjmp(png, 1);
}

static void ignore(png_struct *png, const char *warning)
{
    (void)png;
    (void)warning;
}

/* The pixel of the file that lies in the middle of one of the sample's. */
static int source_of(int index, int sample_size, int file_size)
{
    return (2 * index + 1) * file_size / (2 * sample_size);
}

/* Reads one pass of an interlaced picture, or with a pass of -1 the whole of a plain one. */
static void read_pass(png_struct *png, int width, int height, int pass, png_byte *row,
                      struct pixels *pixels)
{
    int y = 0;

    if (pass >= 0 && PNG_PASS_COLS(width, pass) == 0)
        return;
    for (int file_y = 0; file_y < height; file_y++) {
        if (pass >= 0 && !PNG_ROW_IN_INTERLACE_PASS(file_y, pass))
            continue;
        png_read_row(png, row, NULL);
        while (y < pixels->height && source_of(y, pixels->height, height) < file_y)
            y++;
        for (int x = 0; x < pixels->width && source_of(y, pixels->height, height) == file_y; x++) {
            int file_x = source_of(x, pixels->width, width);
            int column = pass < 0 ? file_x : file_x >> PNG_PASS_COL_SHIFT(pass);

            if (pass < 0 || PNG_COL_IN_INTERLACE_PASS(file_x, pass))
                pixels->colours[y * pixels->width + x] =
                    png_get_uint_32(row + (size_t)CHANNELS * (size_t)column);
        }
    }
}

static bool read_rows(png_struct *png, png_info *info, png_byte *row, struct pixels *pixels,
                      struct error *error)
{
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    int width = (int)png_get_image_width(png, info), height = (int)png_get_image_height(png, info);

    if (max(width, height) > PNG_MAX_SIDE || width * height > PNG_MAX_PIXELS)
        return error_set(
            error,
            _("%1$d by %2$d pixels is past the limit of %3$d on a side and %4$d million in all"),
            width, height, PNG_MAX_SIDE, PNG_MAX_PIXELS / 1000000);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_swap_alpha(png);
    png_set_filler(png, 0xFF, PNG_FILLER_BEFORE);
    png_read_update_info(png, info);
    pixels->width = min(pixels->width, width);
    pixels->height = min(pixels->height, height);
    if (png_get_interlace_type(png, info) == PNG_INTERLACE_NONE)
        read_pass(png, width, height, -1, row, pixels);
    else
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
            read_pass(png, width, height, pass, row, pixels);
    return true;
}

static bool decode(FILE *file, png_byte *row, struct pixels *pixels, struct error *error)
{
    png_struct *png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, fail, ignore);
    png_info *info = png_create_info_struct(png);
    volatile bool ok = false;

    if (!info)
        abort();
    png_init_io(png, file);
    if (setjmp(png_jmpbuf(png)) == 0)
        ok = read_rows(png, info, row, pixels, error);
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}

bool png_file_read(struct pixels *pixels, const char *path, int most_width, int most_height,
                   struct error *error)
{
    FILE *file = fopen(path, "rb");
    struct stat status;

    if (!file)
        return file_error(error, path);
    file_note_read(fileno(file));
    png_byte *row = xcalloc(PNG_MAX_SIDE, CHANNELS);

    *pixels = (struct pixels){most_width, most_height,
                              xcalloc((size_t)most_width * (size_t)most_height, sizeof(uint32_t))};
    bool ok = fstat(fileno(file), &status) == 0 && status.st_size > PNG_MAX_BYTES
                  ? error_set(error, _("larger than the limit of %d MiB"), PNG_MAX_BYTES >> 20)
                  : decode(file, row, pixels, error);

    if (!ok && feof(file))
        error_set(error, _("not a readable PNG: it ends too soon"));
    if (!ok)
        free(pixels->colours);
    free(row);
    fclose(file);
    return ok || error_prefix(error, "%s", path);
}

bool png_file_write(const struct pixels *pixels, const char *path, enum if_exists if_exists,
                    struct error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)pixels->width,
                       .height = (png_uint_32)pixels->height,
                       .format = PNG_FORMAT_ARGB};
    size_t count = (size_t)pixels->width * (size_t)pixels->height,
           size = PNG_IMAGE_PNG_SIZE_MAX(image);
    png_byte *bytes = xcalloc(count, CHANNELS), *packed = xcalloc(size, 1);
    struct output_file file;

    for (size_t i = 0; i < count; i++)
        png_save_uint_32(bytes + CHANNELS * i, pixels->colours[i]);
    bool ok = png_image_write_to_memory(&image, packed, &size, 0, bytes, 0, NULL) ||
              error_set(error, "%s: %s", path, image.message);

    ok = ok && output_file_open(&file, path, ".png", if_exists, error);
    if (ok) {
        fwrite(packed, 1, size, file.stream);
        ok = output_file_commit(&file, error);
    }
    free(bytes);
    free(packed);
    return ok;
}

enum { MOST_COLOURS = 256, SLOT_BITS = 10, SLOTS = 1 << SLOT_BITS };

struct palette {
    uint32_t colours[MOST_COLOURS];
    unsigned count;
    uint16_t slots[SLOTS]; /* a hash table of 1 + each colour's index, with 0 where it is free */
};

/* The index of a colour, which is added if it is new; or -1 if there is no room for it. */
static int index_of(struct palette *palette, uint32_t colour)
{
    unsigned slot = colour * 0x9E3779B1u >> (32 - SLOT_BITS);

    while (palette->slots[slot] && palette->colours[palette->slots[slot] - 1] != colour)
        slot = (slot + 1) % SLOTS;
    if (!palette->slots[slot] && palette->count < MOST_COLOURS) {
        palette->colours[palette->count++] = colour;
        palette->slots[slot] = (uint16_t)palette->count;
    }
    return palette->slots[slot] - 1;
}

/*
 * Fails if the pixels have more colours than a palette holds. Those that are not opaque come first,
 * since a PNG then need list the alphas of no others.
 */
static bool index_pixels(struct palette *palette, unsigned char *indices, const uint32_t *pixels,
                         size_t count)
{
    int index = 0;

    for (size_t i = 0; i < count; i++)
        if (pixels[i] >> 24 != 0xFF && (i == 0 || pixels[i] != pixels[i - 1]))
            index_of(palette, pixels[i]);
    for (size_t i = 0; i < count && index >= 0; i++) {
        if (i == 0 || pixels[i] != pixels[i - 1])
            index = index_of(palette, pixels[i]);
        indices[i] = (unsigned char)index;
    }
    return index >= 0;
}

/* libpng's name for the order in which this machine keeps the bytes of 0xAARRGGBB. */
static png_uint_32 native_format(void)
{
    return *(const unsigned char *)&(uint32_t){1} ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
}

unsigned char *png_file_pack(const uint32_t *pixels, int width, int height, size_t *size)
{
    size_t count = (size_t)width * (size_t)height;
    struct palette palette = {0};
    unsigned char *indices = xcalloc(count, 1);
    bool indexed = index_pixels(&palette, indices, pixels, count);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = native_format() | (indexed ? PNG_FORMAT_FLAG_COLORMAP : 0),
                       .colormap_entries = palette.count};
    png_alloc_size_t room = PNG_IMAGE_PNG_SIZE_MAX(image);
    unsigned char *png = xcalloc(room, 1);

    if (!png_image_write_to_memory(&image, png, &room, false,
                                   indexed ? (const void *)indices : pixels, 0, palette.colours))
        abort(); /* out of memory, as in xcalloc() */
    free(indices);
    *size = room;
    return png;
}
