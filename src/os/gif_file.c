#include "os/gif_file.h"

#include "base/arith.h"
#include "base/memory.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum { UNCHANGED = GIF_COLOURS, LONGEST_DELAY = UINT16_MAX /* centiseconds */ };

struct gif_file {
    GifFileType *file;
    FILE *stream;
    size_t size;
    int width, height;
    uint8_t *shown; /* the latest picture */

    /* The frame that waits to learn how long it lasts. It is empty while `bottom` is below 0. */
    uint8_t *frame;
    int left, right, top, bottom, delay;
};

static int write_bytes(GifFileType *file, const GifByteType *bytes, int count)
{
    struct gif_file *gif = file->UserData;

    gif->size += fwrite(bytes, 1, (size_t)count, gif->stream);
    return count; /* the stream remembers a failure */
}

struct gif_file *gif_file_begin(FILE *stream, int width, int height,
                                const uint32_t colours[GIF_COLOURS])
{
    static const char looping[] = "NETSCAPE2.0", for_ever[] = {1, 0, 0};
    struct gif_file *gif = xcalloc(1, sizeof *gif);
    size_t area = (size_t)width * (size_t)height;
    GifColorType entries[GIF_COLOURS + 1] = {0};
    ColorMapObject map = {.ColorCount = COUNT_OF(entries), .BitsPerPixel = 8, .Colors = entries};
    int failure;

    *gif = (struct gif_file){.file = EGifOpen(gif, write_bytes, &failure),
                             .stream = stream,
                             .width = width,
                             .height = height,
                             .shown = memset(xcalloc(area, 1), UNCHANGED, area),
                             .frame = xcalloc(area, 1),
                             .bottom = -1};
    if (!gif->file)
        abort(); /* out of memory, as in xcalloc() */
    for (int i = 0; i < GIF_COLOURS; i++)
        entries[i] = (GifColorType){(uint8_t)(colours[i] >> 16), (uint8_t)(colours[i] >> 8),
                                    (uint8_t)colours[i]};
    EGifSetGifVersion(gif->file, true);
    EGifPutScreenDesc(gif->file, width, height, 8, 0, &map);
    EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif->file, sizeof looping - 1, looping);
    EGifPutExtensionBlock(gif->file, sizeof for_ever, for_ever);
    EGifPutExtensionTrailer(gif->file);
    return gif;
}

static void write_frame(struct gif_file *gif)
{
    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime = min(gif->delay, LONGEST_DELAY),
                                    .TransparentColor = UNCHANGED};
    GifByteType bytes[4];
    int width = gif->right - gif->left + 1;

    if (gif->bottom < 0)
        return;
    EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, (int)EGifGCBToExtension(&control, bytes),
                     bytes);
    EGifPutImageDesc(gif->file, gif->left, gif->top, width, gif->bottom - gif->top + 1, false,
                     NULL);
    for (int y = gif->top; y <= gif->bottom; y++)
        EGifPutLine(gif->file, &gif->frame[y * gif->width + gif->left], width);
}

/* Adds to the waiting frame the pixels of one row that differ from those shown. */
static void take_row(struct gif_file *gif, const uint8_t *picture, int y)
{
    enum { RUN = 32 }; /* pixels that are compared at once */
    size_t start = (size_t)y * (size_t)gif->width;
    uint8_t *shown = gif->shown + start, *frame = gif->frame + start;
    const uint8_t *row = picture + start;

    memset(frame, UNCHANGED, (size_t)gif->width);
    for (int first = 0; first < gif->width; first += RUN) {
        int end = min(first + RUN, gif->width);

        if (end - first == RUN && memcmp(shown + first, row + first, RUN) == 0)
            continue;
        for (int x = first; x < end; x++) {
            if (shown[x] == row[x])
                continue;
            frame[x] = shown[x] = row[x];
            gif->left = min(gif->left, x);
            gif->right = max(gif->right, x);
            gif->top = min(gif->top, y);
            gif->bottom = y;
        }
    }
}

size_t gif_file_show(struct gif_file *gif, const uint8_t *picture, int centiseconds)
{
    size_t before = gif->size;

    if (memcmp(gif->shown, picture, (size_t)gif->width * (size_t)gif->height) != 0) {
        write_frame(gif);
        gif->left = gif->width;
        gif->top = gif->height;
        gif->right = gif->delay = 0;
        for (int y = 0; y < gif->height; y++)
            take_row(gif, picture, y);
    }
    gif->delay += centiseconds;
    return gif->size - before;
}

void gif_file_end(struct gif_file *gif)
{
    int failure;

    write_frame(gif);
    EGifCloseFile(gif->file, &failure);
    free(gif->shown);
    free(gif->frame);
    free(gif);
}
