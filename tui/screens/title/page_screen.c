#include "screens/title/page_screen.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "host/pages/public_pages.h"
#include "host/results/listings.h"
#include "host/rows.h"
#include "library/store.h"
#include "screens/replay/viewer.h"
#include "screens/title/challenge_form.h"

#include <stdlib.h>

enum { PAGE_WIDTH = 76, COLUMN_GAP = 2 };

struct page_screen;

/* One row of the screen. With neither `text`, `row` nor `fact` it is blank. */
struct page_line {
    const char *text;
    struct pen pen;
    bool begins_table; /* it is the title of a table that has rows or leads on */
    const struct page_fact *fact;
    const struct page_table *table;
    const struct page_row *row;                /* of `table` */
    struct page_link link;                     /* where choosing the line leads */
    void (*act)(const struct page_screen *at); /* what choosing the line does instead, or NULL */
};

struct page_screen {
    struct screen screen;
    struct page page;
    struct menu menu; /* an entry for each line */
    struct page_line *lines;
    size_t capacity;
    int widths[PAGE_TABLES][PAGE_COLUMNS]; /* 0 for a column that is left out */
    int label_width;                       /* of the widest fact's label */
};

static void watch_from(const struct page_screen *at, int turn)
{
    struct app *app = at->screen.app;
    char path[PATH_SIZE];
    struct error ignored;
    struct game *game = listings_find_replay(path, row_text(at->page.data, "id"))
                            ? store_load(path, &ignored, &ignored)
                            : NULL;

    if (game)
        viewer_open(app, game, turn, app->settings.speed);
    else
        app_notify(app, _("That replay is no longer kept."));
}

static void watch_replay(const struct page_screen *at)
{
    watch_from(at, 1);
}

static void watch_best_shot(const struct page_screen *at)
{
    watch_from(at, row_number(at->page.data, "shotTurn"));
}

static void challenge(const struct page_screen *at)
{
    challenge_form_open(at->screen.app, at->page.title);
}

static void add_line(struct page_screen *at, struct page_line line)
{
    at->lines = xreserve(at->lines, &at->capacity, (size_t)at->menu.count + 1, sizeof *at->lines);
    at->lines[at->menu.count++] = line;
}

static void add_gap(struct page_screen *at)
{
    if (at->menu.count > 0)
        add_line(at, (struct page_line){0});
}

static void add_actions(struct page_screen *at)
{
    const json_t *data = at->page.data;
    struct pen strong = pen(INK_STRONG);
    bool is_another = json_is_object(json_object_get(data, "against"));

    if (is_another || row_flag(data, "archived"))
        add_gap(at);
    if (is_another)
        add_line(at, (struct page_line){_("Challenge this player"), strong, .act = challenge});
    if (row_flag(data, "archived"))
        add_line(at, (struct page_line){_("Watch the replay"), strong, .act = watch_replay});
    if (row_flag(data, "archived") && row_number(data, "shotTurn"))
        add_line(at, (struct page_line){_("Watch the best shot"), strong, .act = watch_best_shot});
}

static void add_table(struct page_screen *at, const struct page_table *table)
{
    add_gap(at);
    if (table->title)
        add_line(at, (struct page_line){.text = table->title,
                                        .pen = pen_bold(INK_ACCENT),
                                        .begins_table = table->count > 1 || table->more.kind});
    if (table->count == 1)
        add_line(at, (struct page_line){.text = table->if_empty, .pen = pen(INK_DIM)});
    for (size_t i = 0; table->count > 1 && i < table->count; i++)
        add_line(at, (struct page_line){.table = table,
                                        .row = &table->rows[i],
                                        .link = page_row_link(&table->rows[i])});
    if (table->more.kind)
        add_line(at, (struct page_line){table->more_label, pen(INK_STRONG), .link = table->more});
}

/* Gives each column the width of its contents, and then narrows the widest until all fit. */
static void fit_columns(int widths[PAGE_COLUMNS], const struct page_table *table)
{
    int total = 0;

    for (const struct page_row *row = table->rows; row < table->rows + table->count; row++)
        for (int column = 0; column < row->count; column++)
            if (table->styles[column] != STYLE_ID)
                widths[column] = max(widths[column], text_width(row->cells[column].text));
    for (int column = 0; column < PAGE_COLUMNS; column++)
        total += widths[column] ? widths[column] + COLUMN_GAP : 0;
    for (; total > PAGE_WIDTH - MENU_INDENT + COLUMN_GAP; total--) {
        int widest = 0;

        for (int column = 1; column < PAGE_COLUMNS; column++)
            widest = widths[column] > widths[widest] ? column : widest;
        widths[widest]--;
    }
}

static bool opens(const struct page_line *line)
{
    return line->act || line->link.kind;
}

/* Moves the cursor to the nearest line that opens something, trying first the way of `step`. */
static void settle_cursor(struct page_screen *at, int step)
{
    for (int tries = 0; tries < 2; tries++, step = -step) {
        for (int index = at->menu.cursor; index >= 0 && index < at->menu.count; index += step) {
            if (opens(&at->lines[index])) {
                at->menu.cursor = index;
                return;
            }
        }
    }
}

/* Moves the cursor to the next table or the one before, and scrolls its title to the top. */
static void skip_table(struct page_screen *at, int step)
{
    int from = at->menu.cursor;

    while (from > 0 && !at->lines[from].begins_table)
        from--;
    for (int index = from + step; index >= 0 && index < at->menu.count; index += step) {
        if (at->lines[index].begins_table) {
            at->menu.cursor = at->menu.top = index;
            settle_cursor(at, 1);
            return;
        }
    }
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct page_screen *at = (struct page_screen *)screen;
    int before = at->menu.cursor;
    enum menu_result result = menu_key(&at->menu, key, action);
    const struct page_line *line = &at->lines[at->menu.cursor];

    if (result == MENU_BACK)
        app_pop(screen);
    else if (result == MENU_CHOSEN && line->act)
        line->act(at);
    else if (result == MENU_CHOSEN && line->link.kind)
        page_screen_open(screen->app, line->link);
    else if (result == MENU_LESS || result == MENU_MORE)
        skip_table(at, result == MENU_MORE ? 1 : -1);
    if (result != MENU_NOTHING || key->code == K_MOUSE || at->menu.cursor == before)
        return;

    /* Whatever stands before the first row, or after the last, is scrolled into view. */
    int wanted = at->menu.cursor, step = wanted < before ? -1 : 1;
    settle_cursor(at, step);
    if (at->menu.cursor == before)
        at->menu.top = step < 0 ? 0 : at->menu.count;
}

static void draw_row(const struct page_screen *at, struct canvas *canvas, struct rect place,
                     const struct page_line *line)
{
    const int *widths = at->widths[line->table - at->page.tables];

    for (int column = 0; column < line->row->count; column++) {
        const struct page_cell *cell = &line->row->cells[column];
        char style = line->table->styles[column];
        struct pen ink = pen(line->row == line->table->rows || style == STYLE_REMARK ? INK_DIM
                             : cell->link.kind                                       ? INK_STRONG
                                                                                     : INK_TEXT);

        if (!widths[column])
            continue;
        if (style == STYLE_NUMBER)
            canvas_right(canvas, place.x + widths[column], place.y, ink, cell->text);
        else
            canvas_fit(canvas, place.x, place.y, widths[column], ink, cell->text);
        place.x += widths[column] + COLUMN_GAP;
    }
}

/* Draws the latest of a player's ratings that fit, as a bar for each. */
static void draw_ratings(const struct page *page, struct canvas *canvas, struct rect place)
{
    static const wchar_t bars[] = L"▁▂▃▄▅▆▇█";
    int lowest, highest, top = COUNT_OF(bars) - 2;

    page_rating_range(page, &lowest, &highest);
    for (int i = max(page->rating_count - place.width, 0); i < page->rating_count; i++)
        canvas_put(canvas, place.x++, place.y, pen(INK_ACCENT),
                   bars[(page->ratings[i] - lowest) * top / max(highest - lowest, 1)]);
}

static void draw_line(void *context, struct canvas *canvas, struct rect place, int index)
{
    const struct page_screen *at = context;
    const struct page_line *line = &at->lines[index];
    int right = place.x + place.width, x = place.x + at->label_width + COLUMN_GAP;

    if (line->text)
        canvas_fit(canvas, place.x, place.y, place.width, line->pen, line->text);
    if (line->row)
        draw_row(at, canvas, place, line);
    if (!line->fact)
        return;
    canvas_text(canvas, place.x, place.y, pen(INK_DIM), line->fact->label);
    x = canvas_fit(canvas, x, place.y, right - x, pen(INK_TEXT), line->fact->value) + COLUMN_GAP;
    if (line->fact == at->page.facts && at->page.rating_count > 2)
        draw_ratings(&at->page, canvas, (struct rect){x, place.y, right - x, 1});
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct hint hints[3];
    int count = 0;
    struct page_screen *at = (struct page_screen *)screen;
    struct rect room = canvas_panel(canvas, PAGE_WIDTH, canvas->height - 2, at->page.title);

    (void)now;
    at->menu.idle = !opens(&at->lines[at->menu.cursor]);
    if (!at->menu.idle)
        hints[count++] = (struct hint){ACTION_CHOOSE, ACTION_NONE, NC_("action", "open")};
    if (at->page.table_count > 1)
        hints[count++] = (struct hint){ACTION_LEFT, ACTION_RIGHT, N_("other tables")};
    hints[count++] = (struct hint){ACTION_BACK, ACTION_NONE, N_("back")};
    hints_draw(screen->app, canvas, last_row(room), hints, count);
    room.height -= 2;
    menu_draw(&at->menu, canvas, room, draw_line, at);
}

static void close_page(struct screen *screen)
{
    struct page_screen *at = (struct page_screen *)screen;

    page_free(&at->page);
    free(at->lines);
}

void page_screen_open(struct app *app, struct page_link link)
{
    static const struct screen_ops ops = {.key = key, .draw = draw, .close = close_page};
    struct page page;
    struct error error;

    if (!public_pages_load(&page, link, &error)) {
        app_notify(app, "%s", error.text);
        return;
    }

    struct page_screen *at = app_push(app, &ops, sizeof *at);
    at->screen.keymaps = KEYMAP_MENU;
    at->screen.help = N_("Each row opens the player, the match or the day that it is about.");
    at->page = page;
    if (*page.subtitle)
        add_line(at, (struct page_line){.text = at->page.subtitle, .pen = pen_bold(INK_ACCENT)});
    for (int i = 0; i < page.fact_count; i++) {
        at->label_width = max(at->label_width, text_width(page.facts[i].label));
        add_line(at, (struct page_line){.fact = &at->page.facts[i]});
    }
    add_actions(at);
    for (int i = 0; i < page.table_count; i++) {
        fit_columns(at->widths[i], &at->page.tables[i]);
        add_table(at, &at->page.tables[i]);
    }
    settle_cursor(at, 1);
}
