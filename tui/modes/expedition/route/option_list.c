#include "modes/expedition/route/option_list.h"

#include "base/arith.h"
#include "base/text.h"
#include "canvas/prose.h"
#include "modes/expedition/route/run_visit.h"

#include <stdarg.h>
#include <string.h>

enum { WIDEST = 90, TEXT_INDENT = 2 * MENU_INDENT };

struct listed_option *option_list_add(struct option_list *list, const char *title, int value)
{
    struct listed_option *option = &list->options[list->count++];

    *option = (struct listed_option){.value = value, .upgrade = -1};
    text_format(option->title, sizeof option->title, "%s", title);
    return option;
}

void option_list_tag(struct listed_option *option, enum ink ink, const char *format, ...)
{
    struct option_tag *tag = &option->tags[option->tag_count++];
    va_list args;

    tag->ink = ink;
    va_start(args, format);
    text_vformat(tag->text, sizeof tag->text, format, args);
    va_end(args);
}

bool option_list_key(struct option_list *list, const struct key *key, enum action action)
{
    for (int i = 0; key->code == K_MOUSE && key->motion == KEY_PRESSED && i < list->count; i++) {
        if (!rect_has(list->places[i], key->x, key->y))
            continue;
        if (i == list->cursor)
            return true;
        list->cursor = i;
    }
    if (action == ACTION_UP || action == ACTION_DOWN)
        list->cursor = (list->cursor + list->count + (action == ACTION_UP ? -1 : 1)) % list->count;
    if (action == ACTION_FIRST || action == ACTION_LAST)
        list->cursor = action == ACTION_FIRST ? 0 : list->count - 1;
    return action == ACTION_CHOOSE;
}

static int text_height(const struct listed_option *option, int width)
{
    return *option->text ? prose_height(option->text, width - TEXT_INDENT) : 0;
}

static void draw_title(struct option_list *list, struct canvas *canvas, struct rect row, int index)
{
    const struct listed_option *option = &list->options[index];

    if (index == list->cursor) {
        canvas_fill(canvas, row, pen_on(INK_TEXT, INK_CHOSEN), ' ');
        canvas_put(canvas, row.x, row.y, pen_bold(INK_ACCENT), L'›');
        canvas->caret = (struct caret){true, false, row.x, row.y};
    }

    int end = row.x + row.width + 1;
    for (int i = option->tag_count - 1; i >= 0; i--)
        end = canvas_right(canvas, end - 2, row.y,
                           pen(option->barred ? INK_FAINT : option->tags[i].ink),
                           option->tags[i].text);
    canvas_fit(canvas, row.x + MENU_INDENT, row.y, end - row.x - MENU_INDENT - 1,
               option->barred ? pen(INK_FAINT) : pen_bold(INK_STRONG), option->title);
}

static void draw_text(const struct listed_option *option, struct canvas *canvas, struct rect room,
                      enum ink ink)
{
    room.x += TEXT_INDENT;
    room.width -= TEXT_INDENT;
    prose_draw(canvas, room, pen(ink), option->text, 0);
}

/* Draws each option with its text, and `gap` rows after it. Returns the rows used. */
static int draw_in_full(struct option_list *list, struct canvas *canvas, struct rect room, int gap)
{
    int y = room.y;

    for (int i = 0; i < list->count; i++) {
        const struct listed_option *option = &list->options[i];
        int rows = text_height(option, room.width);

        list->places[i] = (struct rect){room.x, y, room.width, 1 + rows};
        draw_title(list, canvas, (struct rect){room.x, y, room.width, 1}, i);
        draw_text(option, canvas, (struct rect){room.x, y + 1, room.width, rows},
                  option->barred ? INK_FAINT : INK_TEXT);
        y += 1 + rows + gap;
    }
    return y - gap - room.y;
}

/* Draws a row for each option that fits, and then the cursor's text. Returns the rows used. */
static int draw_in_brief(struct option_list *list, struct canvas *canvas, struct rect room)
{
    int tallest = 0;

    for (int i = 0; i < list->count; i++)
        tallest = max(tallest, text_height(&list->options[i], room.width));

    int rows = clamp(room.height - tallest - 1, 1, list->count);
    int top = clamp(list->cursor - rows / 2, 0, list->count - rows);
    for (int i = top; i < top + rows; i++) {
        list->places[i] = (struct rect){room.x, room.y + i - top, room.width, 1};
        draw_title(list, canvas, list->places[i], i);
    }
    if (top > 0)
        canvas_put(canvas, room.x + room.width, room.y, pen(INK_DIM), L'↑');
    if (top + rows < list->count)
        canvas_put(canvas, room.x + room.width, room.y + rows - 1, pen(INK_DIM), L'↓');
    canvas_fill(canvas, (struct rect){room.x, room.y + rows, room.width, 1}, pen(INK_FAINT), L'─');
    tallest = min(tallest, room.height - rows - 1);
    draw_text(&list->options[list->cursor], canvas,
              (struct rect){room.x - MENU_INDENT, room.y + rows + 1, room.width, tallest},
              INK_TEXT);
    return rows + 1 + tallest;
}

void option_list_draw(struct option_list *list, struct canvas *canvas, struct rect area)
{
    int width = min(area.width, WIDEST), needed = 0;
    struct rect frame = {area.x + (area.width - width) / 2, area.y, width, area.height};
    struct rect room = {frame.x + 2, frame.y + 1, width - 4, frame.height - 2};

    prose_write(canvas, &room, pen(INK_TEXT), list->story);
    room.y++;
    room.height--;
    memset(list->places, 0, sizeof list->places);
    for (int i = 0; i < list->count; i++)
        needed += 1 + text_height(&list->options[i], room.width);

    int used = needed > room.height
                   ? draw_in_brief(list, canvas, room)
                   : draw_in_full(list, canvas, room, needed + list->count - 1 <= room.height);
    frame.height -= room.height - used;
    canvas_frame(canvas, frame, pen(INK_FAINT), list->title);
}
