#include "screens/menus/help.h"

#include "app/dialog.h"
#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "screens/menus/settings.h"
#include "view/legend.h"

enum { COLUMNS = 2, LEAST_WIDTH = 76, MOST_WIDTH = 96, KEYS_SHARE_PERCENT = 32 };

struct help {
    struct screen screen;
    const struct screen *subject;
    struct scroll scroll;
};

/* Where the rows go. With no canvas they are only counted. */
struct help_layout {
    const struct app *app;
    struct canvas *canvas;
    struct rect area;
    int row; /* from the top of the area */
};

static bool is_visible(const struct help_layout *layout, int row)
{
    return layout->canvas && row >= 0 && row < layout->area.height;
}

/* The first key always; then those that fit. */
static void list_keys(char text[BOUND_TEXT_SIZE], struct binding binding, int width)
{
    do
        binding_format(text, &binding, true);
    while (text_width(text) > width && --binding.count > 0);
}

static int keys_columns(const struct help_layout *layout)
{
    return layout->area.width / COLUMNS * KEYS_SHARE_PERCENT / 100;
}

static void put_action(const struct help_layout *layout, int columns, int column, int row,
                       enum action action)
{
    int width = layout->area.width / columns, keys_width = keys_columns(layout);
    int left = layout->area.x + column * width, y = layout->area.y + row;
    char keys[BOUND_TEXT_SIZE];

    if (!is_visible(layout, row))
        return;
    list_keys(keys, layout->app->bindings.of[action], keys_width);

    int x =
        max(canvas_text(layout->canvas, left, y, pen_bold(INK_STRONG), keys), left + keys_width);
    canvas_fit(layout->canvas, x + 1, y, left + width - x - 1, pen(INK_TEXT),
               _(action_specs[action].help));
}

static void put_keymap(struct help_layout *layout, enum keymap keymap)
{
    enum action actions[ACTIONS];
    int count = 0;

    for (enum action action = ACTION_NONE + 1; action < ACTIONS; action++)
        if (action_specs[action].keymap == keymap &&
            !(action == ACTION_SUSPEND && layout->app->confined))
            actions[count++] = action;
    if (is_visible(layout, layout->row))
        canvas_text(layout->canvas, layout->area.x, layout->area.y + layout->row, pen(INK_ACCENT),
                    keymap_title(keymap));

    int columns = COLUMNS;
    for (int i = 0; i < count; i++)
        if (keys_columns(layout) + 1 + text_width(_(action_specs[actions[i]].help)) >
            layout->area.width / COLUMNS)
            columns = 1;

    int rows = (count + columns - 1) / columns;
    for (int i = 0; i < count; i++)
        put_action(layout, columns, i / rows, layout->row + 1 + i % rows, actions[i]);
    layout->row += rows + 1;
}

static void put_legend(struct help_layout *layout)
{
    struct rect area = layout->area;

    if (is_visible(layout, layout->row))
        canvas_text(layout->canvas, area.x, area.y + layout->row, pen(INK_ACCENT), _("Legend"));
    layout->row++;
    for (int i = 0; i < legend_rows(area.width); i++, layout->row++)
        if (is_visible(layout, layout->row))
            legend_draw_row(layout->canvas,
                            (struct rect){area.x, area.y + layout->row, area.width, 1}, i);
}

/* The keys that are the screen's own come first. */
static void put_all(struct help_layout *layout, const struct screen *subject)
{
    if (subject->help) {
        if (layout->canvas)
            prose_draw(layout->canvas, layout->area, pen(INK_TEXT), _(subject->help), -layout->row);
        layout->row += prose_height(_(subject->help), layout->area.width) + 1;
    }
    for (unsigned keymap = KEYMAP_BATTLE; keymap <= subject->keymaps; keymap <<= 1)
        if (subject->keymaps & keymap)
            put_keymap(layout, keymap);
    if (subject->keymaps & KEYMAP_MENU)
        put_keymap(layout, KEYMAP_MENU);
    put_keymap(layout, KEYMAP_GLOBAL);
    if (subject->keymaps & (KEYMAP_FIELD | KEYMAP_MAP_EDITOR))
        put_legend(layout);
}

static void help_draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_BACK, ACTION_NONE, N_("back")},
                                        {ACTION_MORE, ACTION_NONE, N_("settings and more")},
                                        {ACTION_GLYPHS, ACTION_NONE, N_("other glyphs")},
                                        {ACTION_UP, ACTION_DOWN, N_("scroll")}};
    struct help *help = (struct help *)screen;
    int width = clamp(canvas->width - 8, LEAST_WIDTH, MOST_WIDTH);
    struct help_layout layout = {.app = screen->app, .area.width = width};

    (void)now;
    put_all(&layout, help->subject);

    int rows = layout.row;
    struct rect room = canvas_panel(canvas, width, rows + 2, _("Help"));
    struct rect area = {room.x, room.y, room.width, room.height - 2};

    scroll_draw(&help->scroll, canvas, area, rows);
    put_all(&(struct help_layout){screen->app, canvas, area, -help->scroll.top}, help->subject);
    hints_draw(screen->app, canvas, last_row(room), hints, COUNT_OF(hints) - (rows <= area.height));
}

static void do_more(void *context, int value)
{
    if (value == ACTION_NONE)
        settings_open(context);
    else
        app_do(context, (enum action)value);
}

static void help_key(struct screen *screen, const struct key *key, enum action action)
{
    struct app *app = screen->app;
    const struct choice more[] = {
        {_("Settings and keys"), NULL, ACTION_NONE, false},
        {_("Suspend"), app_key_name(app, ACTION_SUSPEND), ACTION_SUSPEND, app->confined},
        {_("Quit"), app_key_name(app, ACTION_QUIT), ACTION_QUIT, false},
    };

    if (action == ACTION_MORE || !scroll_key(&((struct help *)screen)->scroll, key, action))
        app_pop(screen);
    if (action == ACTION_MORE)
        dialog_choose(app, _("More"), NULL, more, COUNT_OF(more), 0, do_more, app);
}

void help_toggle(struct screen *screen)
{
    static const struct screen_ops ops = {help_key, NULL, help_draw, NULL};

    if (screen->ops == &ops) {
        app_pop(screen);
        return;
    }

    struct help *help = app_push(screen->app, &ops, sizeof *help);
    help->screen.keymaps = KEYMAP_MENU | KEYMAP_HELP;
    help->screen.overlay = true;
    help->subject = screen;
}
