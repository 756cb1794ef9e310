#include "support/term/images.h"

#include "base/arith.h"
#include "base/memory.h"
#include "canvas/paint.h"
#include "canvas/picture.h"
#include "support/test.h"
#include "term/pane.h"

#include <limits.h>
#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_CHUNK = 4096, ALPHA = 3 };

/* Check logs every assertion that passes, which is too slow for each chunk. */
static void require(bool holds, const char *what)
{
    if (!holds)
        ck_abort_msg("graphics: %s", what);
}

static void remove_image(struct images *images, size_t index)
{
    struct image *image = &images->images[index];

    images->memory -= (size_t)(image->width * image->height) * sizeof *image->pixels;
    free(image->pixels);
    memmove(image, image + 1, (--images->count - index) * sizeof *image);
}

static size_t index_of(const struct images *images, int id)
{
    size_t index = 0;

    while (index < images->count && images->images[index].id != id)
        index++;
    return index;
}

static struct placement *placement_of(struct image *image, const int keys[])
{
    require(keys['p'] > 0 && keys['p'] <= MOST_PLACEMENTS, "a placement has a wrong number");
    image->placement_end = max(image->placement_end, keys['p']);
    return &image->placements[keys['p'] - 1];
}

/* Places an image, and moves it to its place in the order of heights. */
static void place(struct images *images, size_t index, const int keys[], int column, int row)
{
    struct image image = images->images[index];

    require(keys['C'] == 1, "a placement moves the cursor");
    require(keys['z'] < 0 && keys['z'] > INT32_MIN / 2, "an image is not just under the text");
    require(!image.z || image.z == keys['z'], "an image has two heights");
    require(keys['w'] > 0 && keys['h'] > 0 && keys['c'] > 0 && keys['r'] > 0, "a size is missing");
    require(keys['x'] + keys['w'] <= image.width && keys['y'] + keys['h'] <= image.height,
            "a placement reaches beyond its image");
    image.z = keys['z'];
    *placement_of(&image, keys) = (struct placement){{keys['x'], keys['y'], keys['w'], keys['h']},
                                                     {column, row, keys['c'], keys['r']}};
    for (; index > 0 && images->images[index - 1].z > image.z; index--)
        images->images[index] = images->images[index - 1];
    images->images[index] = image;
}

static void add_chunk(struct images *images, const char *text, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    unsigned bits = 0, count = 0;

    require(size <= LONGEST_CHUNK && size % 4 == 0, "a chunk has a wrong size");
    images->png = xreserve(images->png, &images->png_capacity, images->png_size + size, 1);
    for (size_t i = 0; i < size && text[i] != '='; i++) {
        const char *digit = strchr(digits, text[i]);

        require(digit, "a chunk is not base64");
        bits = bits << 6 | (unsigned)(digit - digits);
        if ((count += 6) >= 8)
            images->png[images->png_size++] = (unsigned char)(bits >> (count -= 8));
    }
}

static void finish_image(struct images *images)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    struct image image = {.id = images->coming_id};

    require(png_image_begin_read_from_memory(&png, images->png, images->png_size), png.message);
    png.format = PNG_FORMAT_RGBA;
    image.width = (int)png.width;
    image.height = (int)png.height;
    image.pixels = xcalloc(PNG_IMAGE_SIZE(png), 1);
    require(png_image_finish_read(&png, NULL, image.pixels, 0, NULL), png.message);
    images->images = xreserve(images->images, &images->capacity, images->count + 1, sizeof image);
    images->images[images->count++] = image;
    images->memory += PNG_IMAGE_SIZE(png);
    images->most_memory =
        images->memory > images->most_memory ? images->memory : images->most_memory;
    images->sent++;
    images->png_size = 0;
}

/* Reads the keys, each a number or a letter, and returns where the payload begins. */
static const char *read_keys(int keys[], const char *at, const char *end)
{
    require(*at == 'G', "a command is not for graphics");
    while (at < end && *at != ';') {
        char *stop;
        int *value = &keys[at[1] & CHAR_MAX];

        require(at[2] == '=', "a key has no value");
        *value = (int)strtol(at + 3, &stop, 10);
        at = stop;
        if (at[-1] == '=')
            *value = (unsigned char)*at++;
    }
    return at + (at < end);
}

void images_obey(struct images *images, const char *command, size_t size, int column, int row)
{
    int keys[UCHAR_MAX + 1] = {0};
    const char *payload = read_keys(keys, command, command + size);
    size_t index = index_of(images, keys['i']);

    if (keys['a'] == 'q')
        return;
    require(keys['q'] == 2, "a command would be answered");
    if (keys['a'] == 'd' && (keys['d'] == 'A' || keys['d'] == 'R')) {
        while (images->count > 0)
            remove_image(images, images->count - 1);
        return;
    }
    require(!keys['a'] == (images->png_size > 0), "the chunks of an image are broken off");
    require((index < images->count) == (keys['a'] == 'd' || keys['a'] == 'p'), "an id is wrong");
    if (keys['a'] == 'd' && keys['d'] == 'i') {
        *placement_of(&images->images[index], keys) = (struct placement){0};
    } else if (keys['a'] == 'd' && keys['d'] == 'I') {
        remove_image(images, index);
    } else if (keys['a'] == 'p') {
        place(images, index, keys, column, row);
    } else {
        require(!keys['a'] || (keys['a'] == 't' && keys['f'] == 100), "a command is unknown");
        images->coming_id = keys['a'] ? keys['i'] : images->coming_id;
        add_chunk(images, payload, (size_t)(command + size - payload));
        if (!keys['m'])
            finish_image(images);
    }
}

void images_free(struct images *images)
{
    while (images->count > 0)
        remove_image(images, images->count - 1);
    free(images->images);
    free(images->png);
}

/* The four pixels that are nearest to a point of a grid of pixels, and the weight of each. */
struct blend {
    int indices[4];
    double weights[4];
};

static struct blend blend_at(double x, double y, int width, int height)
{
    int left = (int)floor(x - 0.5), top = (int)floor(y - 0.5);
    struct blend blend;

    for (int i = 0; i < 4; i++) {
        int column = left + i % 2, row = top + i / 2;

        blend.indices[i] = clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1);
        blend.weights[i] = (1 - fabs(x - 0.5 - column)) * (1 - fabs(y - 0.5 - row));
    }
    return blend;
}

static const struct placement *placement_at(const struct image *image, int column, int row)
{
    for (int i = 0; i < image->placement_end; i++)
        if (rect_has(image->placements[i].cells, column, row))
            return &image->placements[i];
    return NULL;
}

int images_colour(const struct images *images, double column, double row)
{
    double colour[3] = {0}, clear = 1;

    for (size_t i = images->count; i-- > 0 && clear > 1e-6;) {
        const struct image *image = &images->images[i];
        const struct placement *placement = placement_at(image, (int)column, (int)row);
        double own[4] = {0};

        if (!placement)
            continue;

        struct rect crop = placement->pixels, cells = placement->cells;
        struct blend blend = blend_at(crop.x + (column - cells.x) / cells.width * crop.width,
                                      crop.y + (row - cells.y) / cells.height * crop.height,
                                      image->width, image->height);
        for (int corner = 0; corner < 4; corner++)
            for (int channel = 0; channel <= ALPHA; channel++)
                own[channel] +=
                    blend.weights[corner] * image->pixels[blend.indices[corner]][channel];
        for (int channel = 0; channel < 3; channel++)
            colour[channel] += clear * own[ALPHA] / 255 * own[channel];
        clear *= 1 - own[ALPHA] / 255;
    }
    return clear > 1e-6
               ? -1
               : (int)(lround(colour[0]) << 16 | lround(colour[1]) << 8 | lround(colour[2]));
}

/* Whether a channel of a colour is what the picture has at a point, or within `slack` pixels. */
static bool has_channel(const struct picture *picture, double x, double y, int slack, int colour,
                        int shift)
{
    struct blend blend = blend_at(x, y, picture->width, picture->height);
    double exact = 0;
    int seen = colour >> shift & 255;

    for (int i = 0; i < 4; i++)
        exact += blend.weights[i] * (picture->pixels[blend.indices[i]] >> shift & 255);

    double low = exact, high = exact;
    for (int row = max((int)y - slack, 0); slack && row <= y + slack && row < picture->height;
         row++) {
        for (int at = max((int)x - slack, 0); at <= x + slack && at < picture->width; at++) {
            low = fmin(low, picture->pixels[row * picture->width + at] >> shift & 255);
            high = fmax(high, picture->pixels[row * picture->width + at] >> shift & 255);
        }
    }

    double error = 0.6 + (picture->moving ? DRAFT_ERROR : 0);
    return seen > low - error && seen < high + error;
}

bool images_show(const struct images *images, const struct canvas *canvas, enum picture_level level,
                 int step)
{
    const struct picture *picture = &canvas->pictures[level],
                         *inset = &canvas->pictures[PICTURE_INSET];
    struct rect hidden =
        level == PICTURE_MAIN ? picture_cells(inset, inset->view) : (struct rect){0};
    double width = picture->block_width, height = 2 * width;
    double top = picture->height - floor(picture->height / height + 1e-6) * height;
    int across = (int)(picture->view.width * width), down = (int)(picture->view.height * height);
    int slack = width == floor(width) ? 0 : 1;

    for (int i = 0; i < across * down; i += step) {
        int down_view = i / across;
        double x = i % across + 0.2 + 0.3 * (i % 3), y = down_view + 0.2 + 0.15 * (i % 5);
        double column = picture->column + x / width, row = picture->row + y / height;

        if (rect_has(hidden, (int)column, (int)row))
            continue;

        int colour = images_colour(images, column, row);
        if ((colour >= 0) !=
            paint_shows_picture(&canvas->style, canvas_at(canvas, (int)column, (int)row)))
            return false;
        for (int shift = 0; shift < 24 && colour >= 0; shift += 8)
            if (!has_channel(picture, picture->view.x * width + x,
                             top + picture->view.y * height + y, slack, colour, shift))
                return false;
    }
    return across > 0 && down > 0;
}
