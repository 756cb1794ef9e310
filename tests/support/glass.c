#include "glass.h"

#include "base/memory.h"
#include "sim/arith.h"

#include <limits.h>
#include <stdlib.h>
#include <vterm.h>
#include <wchar.h>

struct glass {
    VTerm *vterm;
    VTermScreen *screen;
    int width, height;
    char *text;
    size_t capacity;
};

static void ignore_answer(const char *bytes, size_t size, void *user)
{
    (void)bytes, (void)size, (void)user;
}

struct glass *glass_new(int width, int height)
{
    struct glass *glass = xcalloc(1, sizeof *glass);

    glass->vterm = vterm_new(height, width);
    glass->width = width;
    glass->height = height;
    vterm_set_utf8(glass->vterm, 1);
    vterm_output_set_callback(glass->vterm, ignore_answer, NULL);
    glass->screen = vterm_obtain_screen(glass->vterm);
    vterm_screen_enable_altscreen(glass->screen, 1);
    vterm_screen_reset(glass->screen, 1);
    return glass;
}

void glass_free(struct glass *glass)
{
    vterm_free(glass->vterm);
    free(glass->text);
    free(glass);
}

void glass_resize(struct glass *glass, int width, int height)
{
    static const char home[] = "\030\033[r\033[H\0337";

    /* libvterm 0.1 writes out of bounds if its cursor or margins are left outside the screen. */
    vterm_input_write(glass->vterm, home, sizeof home - 1);
    vterm_set_size(glass->vterm, max(height, 2), max(width, 2));
    glass->width = width;
    glass->height = height;
}

size_t glass_write(struct glass *glass, const char *bytes, size_t size)
{
    size_t lead = size;

    while (lead > 0 && size - lead < 3 && (bytes[lead - 1] & 0xC0) == 0x80)
        lead--;
    if (lead > 0 && (bytes[lead - 1] & 0xC0) == 0xC0) {
        unsigned char first = (unsigned char)bytes[lead - 1];

        if (size - lead < (first >= 0xF0 ? 3U : first >= 0xE0 ? 2U : 1U))
            size = lead - 1;
    }
    vterm_input_write(glass->vterm, bytes, size);
    return size;
}

static VTermScreenCell cell_at(const struct glass *glass, int x, int y)
{
    VTermScreenCell cell = {0};

    vterm_screen_get_cell(glass->screen, (VTermPos){.row = y, .col = x}, &cell);
    return cell;
}

const char *glass_text(struct glass *glass)
{
    size_t used = 0;

    for (int y = 0; y < glass->height; y++) {
        size_t room = used + (size_t)(glass->width + 1) * VTERM_MAX_CHARS_PER_CELL * MB_LEN_MAX;

        glass->text = xreserve(glass->text, &glass->capacity, room, 1);
        for (int x = 0; x < glass->width;) {
            VTermScreenCell cell = cell_at(glass, x, y);

            if (!cell.chars[0])
                glass->text[used++] = ' ';
            for (int i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i]; i++)
                used += (size_t)max(wctomb(glass->text + used, (wchar_t)cell.chars[i]), 0);
            x += max(cell.width, 1);
        }
        glass->text[used++] = '\n';
    }
    glass->text[used] = '\0';
    return glass->text;
}

static int number_of(const VTermColor *colour)
{
    return VTERM_COLOR_IS_INDEXED(colour) && !(colour->type & VTERM_COLOR_DEFAULT_MASK)
               ? colour->indexed.idx
               : -1;
}

struct pty_cell glass_cell(const struct glass *glass, int x, int y)
{
    VTermScreenCell cell = cell_at(glass, x, y);

    return (struct pty_cell){cell.chars[0] ? cell.chars[0] : ' ', number_of(&cell.fg),
                             number_of(&cell.bg), cell.attrs.reverse};
}
