#include "app/menu.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"

static int column_count(const struct menu *menu)
{
    return max(menu->columns, 1);
}

static enum menu_result click(struct menu *menu, const struct key *key)
{
    int column = (key->x - menu->area.x) * column_count(menu) / max(menu->area.width, 1);
    int index = menu->top + column * menu->area.height + key->y - menu->area.y;
    bool on_entry = rect_has(menu->area, key->x, key->y) && index < menu->count;

    if (key->motion != KEY_RELEASED) {
        menu->pressed = on_entry;
        menu->cursor = on_entry ? index : menu->cursor;
        return MENU_NOTHING;
    }

    bool chosen = menu->pressed && on_entry && index == menu->cursor;
    menu->pressed = false;
    return chosen ? MENU_CHOSEN : MENU_NOTHING;
}

static int rows_to_move(const struct key *key, enum action action, int height, int count)
{
    if (action == ACTION_UP || key->code == K_WHEEL_UP)
        return -1;
    if (action == ACTION_DOWN || key->code == K_WHEEL_DOWN)
        return 1;
    if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        return (action == ACTION_PAGE_UP ? -1 : 1) * max(height - 1, 1);
    return action == ACTION_FIRST ? -count : action == ACTION_LAST ? count : 0;
}

enum menu_result menu_key(struct menu *menu, const struct key *key, enum action action)
{
    if (action == ACTION_BACK || key->code == K_MOUSE_RIGHT)
        return MENU_BACK;
    if (menu->count == 0)
        return MENU_NOTHING;
    if (key->code == K_MOUSE)
        return click(menu, key);

    int wanted = menu->cursor + rows_to_move(key, action, menu->area.height, menu->count);
    if (action == ACTION_UP || action == ACTION_DOWN)
        wanted = (wanted + menu->count) % menu->count;
    if (menu->columns > 1 && (action == ACTION_LEFT || action == ACTION_RIGHT))
        wanted += action == ACTION_LEFT ? -menu->area.height : menu->area.height;
    menu->cursor = clamp(wanted, 0, menu->count - 1);
    return action == ACTION_CHOOSE  ? MENU_CHOSEN
           : action == ACTION_LEFT  ? MENU_LESS
           : action == ACTION_RIGHT ? MENU_MORE
                                    : MENU_NOTHING;
}

static void mark_more(struct canvas *canvas, struct rect area, bool above, bool below)
{
    int x = area.x + area.width;

    if (above)
        canvas_put(canvas, x, area.y, pen(INK_ACCENT), L'↑');
    if (below)
        canvas_put(canvas, x, area.y + area.height - 1, pen(INK_ACCENT), L'↓');
}

void menu_draw(struct menu *menu, struct canvas *canvas, struct rect area,
               void (*draw_entry)(void *context, struct canvas *canvas, struct rect row, int index),
               void *context)
{
    int columns = column_count(menu), room = area.height * columns;

    menu->area = area;
    menu->cursor = clamp(menu->cursor, 0, max(menu->count - 1, 0));
    menu->top = min(max(menu->top, menu->cursor - room + 1), menu->cursor);
    menu->top = max(min(menu->top, menu->count - room), 0);
    for (int i = 0; i < room && menu->top + i < menu->count; i++) {
        struct rect row = {area.x + i / area.height * area.width / columns,
                           area.y + i % area.height, area.width / columns, 1};

        if (menu->top + i == menu->cursor && !menu->idle) {
            canvas_fill(canvas, row, pen_on(INK_STRONG, INK_CHOSEN), ' ');
            canvas_put(canvas, row.x, row.y, pen_bold(INK_ACCENT), L'›');
            canvas->caret = (struct caret){.placed = true, .x = row.x + MENU_INDENT, .y = row.y};
        }
        row.x += MENU_INDENT;
        row.width -= MENU_INDENT;
        draw_entry(context, canvas, row, menu->top + i);
    }
    mark_more(canvas, area, menu->top > 0, menu->top + room < menu->count);
}

bool scroll_key(struct scroll *scroll, const struct key *key, enum action action)
{
    int wanted = scroll->top + rows_to_move(key, action, scroll->height, scroll->count);

    scroll->top = clamp(wanted, 0, max(scroll->count - scroll->height, 0));
    return action != ACTION_BACK && action != ACTION_CHOOSE && key->code != K_MOUSE_RIGHT &&
           !(key->code == K_MOUSE && key->motion == KEY_PRESSED);
}

void scroll_draw(struct scroll *scroll, struct canvas *canvas, struct rect area, int count)
{
    *scroll = (struct scroll){min(scroll->top, max(count - area.height, 0)), count, area.height};
    mark_more(canvas, area, scroll->top > 0, scroll->top + area.height < count);
}

void hints_draw(const struct app *app, struct canvas *canvas, struct rect row,
                const struct hint *hints, int count)
{
    int x = row.x;

    for (int i = 0; i < count; i++) {
        char keys[2 * KEY_NAME_SIZE];

        if (hints[i].action == ACTION_CHOOSE && app_is_guarded(app))
            continue;
        text_format(keys, sizeof keys, "%s", app_key_name(app, hints[i].action));
        if (hints[i].also) {
            const char *also = app_key_name(app, hints[i].also);
            bool words = text_width(keys) > 1 || text_width(also) > 1;

            text_append(keys, sizeof keys, "%s%s", words ? "/" : "", also);
        }

        int width = text_width(keys) + 1 + text_width(_(hints[i].text));
        if (x + width > row.x + row.width)
            return;
        if (!hints[i].also && hints[i].action != ACTION_CHARGE)
            app_add_button(app, (struct rect){x, row.y, width, 1}, hints[i].action);
        x = canvas_text(canvas, x, row.y, pen_bold(INK_TEXT), keys);
        x = canvas_text(canvas, x + 1, row.y, pen(INK_DIM), _(hints[i].text)) + 2;
    }
}

int hints_width(const struct app *app, const struct hint *hints, int count)
{
    int width = 0;

    for (int i = 0; i < count; i++) {
        width += (i ? 2 : 0) + text_width(app_key_name(app, hints[i].action)) + 1 +
                 text_width(_(hints[i].text));
        if (hints[i].also != ACTION_NONE)
            width += text_width(app_key_name(app, hints[i].also)) + 1;
    }
    return width;
}

struct rect tray_draw(struct screen *screen, struct canvas *canvas, int rows, const char *title,
                      const struct hint *hints, int count)
{
    const struct app *app = screen->app;
    int top = canvas->height - max(rows, TRAY_ROWS) - 1, width = hints_width(app, hints, count);
    struct rect hint_row = {canvas->width - 1 - width, top, width, 1};

    screen->tray_rows = canvas->height - top;
    canvas_fill(canvas, (struct rect){0, top, canvas->width, canvas->height - top},
                pen_on(INK_TEXT, INK_PANEL), ' ');
    canvas_fill(canvas, (struct rect){0, top, canvas->width, 1}, pen_on(INK_TEXT, INK_BAR), ' ');
    canvas_fit(canvas, 1, top, hint_row.x - 3, pen_bold(INK_ACCENT), title);
    hints_draw(app, canvas, hint_row, hints, count);
    return (struct rect){1, top + 1, canvas->width - 2, canvas->height - top - 1};
}
