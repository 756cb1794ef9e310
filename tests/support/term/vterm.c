#include "support/term/vterm.h"

#include "base/arith.h"
#include "base/memory.h"
#include "support/term/images.h"
#include "support/test.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <vterm.h>
#include <wchar.h>

struct vterm_display {
    VTerm *vterm;
    VTermScreen *screen;
    struct images images;
    int width, height;
    char *text;
    size_t capacity;
};

static void ignore_answer(const char *bytes, size_t size, void *user)
{
    (void)bytes, (void)size, (void)user;
}

static int check_scroll(VTermRect to, VTermRect from, void *user)
{
    const struct images *images = user;

    for (size_t i = 0; i < images->count && to.start_row != from.start_row; i++) {
        struct rect cells = images->images[i].placements[0].cells;

        ck_assert_msg(cells.height == 0 || cells.y < min(to.start_row, from.start_row) ||
                          cells.y >= max(to.end_row, from.end_row),
                      "text has scrolled, and would take an image with it");
    }
    return 1;
}

static const VTermScreenCallbacks callbacks = {.moverect = check_scroll};

struct vterm_display *vterm_display_new(int width, int height)
{
    struct vterm_display *display = xcalloc(1, sizeof *display);

    display->vterm = vterm_new(height, width);
    display->width = width;
    display->height = height;
    vterm_set_utf8(display->vterm, 1);
    vterm_output_set_callback(display->vterm, ignore_answer, NULL);
    display->screen = vterm_obtain_screen(display->vterm);
    vterm_screen_set_callbacks(display->screen, &callbacks, &display->images);
    vterm_screen_enable_altscreen(display->screen, 1);
    vterm_screen_reset(display->screen, 1);
    return display;
}

void vterm_display_free(struct vterm_display *display)
{
    vterm_free(display->vterm);
    images_free(&display->images);
    free(display->text);
    free(display);
}

void vterm_display_resize(struct vterm_display *display, int width, int height)
{
    static const char home[] = "\030\033[r\033[H\0337";

    /* libvterm 0.1 writes out of bounds if its cursor or margins are left outside the screen. */
    vterm_input_write(display->vterm, home, sizeof home - 1);
    vterm_screen_set_callbacks(display->screen, NULL, NULL); /* resizing may scroll */
    vterm_set_size(display->vterm, max(height, 2), max(width, 2));
    vterm_screen_set_callbacks(display->screen, &callbacks, &display->images);
    display->width = width;
    display->height = height;
}

static size_t write_text(struct vterm_display *display, const char *bytes, size_t size)
{
    size_t lead = size;

    while (lead > 0 && size - lead < 3 && (bytes[lead - 1] & 0xC0) == 0x80)
        lead--;
    if (lead > 0 && (bytes[lead - 1] & 0xC0) == 0xC0) {
        unsigned char first = (unsigned char)bytes[lead - 1];

        if (size - lead < (first >= 0xF0 ? 3U : first >= 0xE0 ? 2U : 1U))
            size = lead - 1;
    }
    vterm_input_write(display->vterm, bytes, size);
    return size;
}

/* libvterm would print the commands for graphics, so it is given only the text between them. */
size_t vterm_display_write(struct vterm_display *display, const char *bytes, size_t size)
{
    const char *text = bytes, *end = bytes + size;

    for (const char *at = bytes; (at = memchr(at, '\033', (size_t)(end - at))); at++) {
        VTermPos cursor;

        if (at + 1 < end && at[1] != '_')
            continue;
        write_text(display, text, (size_t)(at - text));

        const char *stop = memchr(at + 1, '\033', (size_t)(end - at - 1));
        if (!stop || stop + 1 == end)
            return (size_t)(at - bytes);
        vterm_state_get_cursorpos(vterm_obtain_state(display->vterm), &cursor);
        images_obey(&display->images, at + 2, (size_t)(stop - at - 2), cursor.col, cursor.row);
        at = stop + 1;
        text = at + 1;
    }
    return (size_t)(text - bytes) + write_text(display, text, (size_t)(end - text));
}

const struct images *vterm_display_images(const struct vterm_display *display)
{
    return &display->images;
}

static VTermScreenCell cell_at(const struct vterm_display *display, int x, int y)
{
    VTermScreenCell cell = {0};

    vterm_screen_get_cell(display->screen, (VTermPos){.row = y, .col = x}, &cell);
    return cell;
}

const char *vterm_display_text(struct vterm_display *display)
{
    size_t used = 0;

    for (int y = 0; y < display->height; y++) {
        size_t room = used + (size_t)(display->width + 1) * VTERM_MAX_CHARS_PER_CELL * MB_LEN_MAX;

        display->text = xreserve(display->text, &display->capacity, room, 1);
        for (int x = 0; x < display->width;) {
            VTermScreenCell cell = cell_at(display, x, y);

            if (!cell.chars[0])
                display->text[used++] = ' ';
            for (int i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i]; i++)
                used += (size_t)max(wctomb(display->text + used, (wchar_t)cell.chars[i]), 0);
            x += max(cell.width, 1);
        }
        display->text[used++] = '\n';
    }
    display->text[used] = '\0';
    return display->text;
}

static int number_of(const VTermColor *colour)
{
    return VTERM_COLOR_IS_INDEXED(colour) && !(colour->type & VTERM_COLOR_DEFAULT_MASK)
               ? colour->indexed.idx
               : -1;
}

struct pty_cell vterm_display_cell(const struct vterm_display *display, int x, int y)
{
    VTermScreenCell cell = cell_at(display, x, y);

    return (struct pty_cell){cell.chars[0] ? cell.chars[0] : ' ', number_of(&cell.fg),
                             number_of(&cell.bg), cell.attrs.reverse};
}

int vterm_display_cursor_row(const struct vterm_display *display)
{
    VTermPos cursor;

    vterm_state_get_cursorpos(vterm_obtain_state(display->vterm), &cursor);
    return cursor.row;
}
