#include "modes/expedition/field_guide.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/material_look.h"
#include "canvas/prose.h"
#include "modes/expedition/guide_entries.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST = 110, TALLEST = 40, LIST_COLUMNS = 24, SWATCH_COLUMNS = 8 };

struct field_guide {
    struct screen screen;
    struct guide_chapter chapters[GUIDE_CHAPTERS];
    struct menu menus[GUIDE_CHAPTERS];
    struct rect tabs[GUIDE_CHAPTERS]; /* where each chapter's title was last drawn */
    int open;                         /* the chapter that is shown */
};

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct field_guide *guide = (struct field_guide *)screen;
    int across = (action == ACTION_RIGHT) - (action == ACTION_LEFT);

    for (int i = 0; key->code == K_MOUSE && key->motion == KEY_PRESSED && i < GUIDE_CHAPTERS; i++)
        if (rect_has(guide->tabs[i], key->x, key->y))
            guide->open = i;
    if (action == ACTION_BACK || action == ACTION_GUIDE)
        app_pop(screen);
    else if (across)
        guide->open = (guide->open + GUIDE_CHAPTERS + across) % GUIDE_CHAPTERS;
    else if (guide->menus[guide->open].count > 0)
        menu_key(&guide->menus[guide->open], key, action);
}

static void draw_tabs(struct field_guide *guide, struct canvas *canvas, struct rect row)
{
    int x = row.x;

    for (int i = 0; i < GUIDE_CHAPTERS; i++) {
        struct pen tab = {i == guide->open ? INK_ACCENT : INK_DIM, PEN_KEEP,
                          i == guide->open ? ATTR_REVERSE | ATTR_BOLD : 0};
        int end = canvas_printf(canvas, x, row.y, tab, " %s ", guide->chapters[i].title);

        guide->tabs[i] = (struct rect){x, row.y, end - x, 1};
        x = end;
    }
}

static void draw_listed(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct guide_chapter *chapter = context;

    canvas_fit(canvas, row.x, row.y, row.width, pen(INK_TEXT), chapter->entries[index].title);
}

/* Draws an enemy's shape as the field shows it, or a patch of a material. Returns the rows used. */
static int draw_likeness(const struct guide_entry *entry, struct canvas *canvas, int x, int y)
{
    const struct outline *outline = &entry->outline;
    bool plain = canvas->style.glyphs == GLYPHS_ASCII;

    for (int i = 0; entry->material != EMPTY && i < SWATCH_COLUMNS; i++)
        canvas_put(
            canvas, x + i, y,
            pen_on(ink_of_material(entry->material, SHADE_OUTLINE), ink_behind(entry->material)),
            material_look(entry->material)->textures[canvas->style.glyphs][i % 2]);
    if (!entry->has_outline)
        return entry->material != EMPTY;
    if (plain || !outline->large[0][0]) {
        for (int i = 0; i < OUTLINE_SMALL; i++)
            canvas_put(canvas, x + i, y, pen_bold(INK_BAD),
                       plain ? (wchar_t)outline->ascii[i] : (wchar_t)outline->small[i]);
        return 1;
    }
    for (int row = 0; row < OUTLINE_ROWS; row++)
        for (int i = 0; i < OUTLINE_COLUMNS; i++)
            canvas_put(canvas, x + i, y + row, pen(INK_BAD), (wchar_t)outline->large[row][i]);
    return OUTLINE_ROWS;
}

/* Draws each paragraph of a text, with blank rows between as many of the first as leave room. */
static void draw_paragraphs(const char *text, struct canvas *canvas, struct rect room)
{
    int spare = room.height - prose_height(text, room.width);
    char copy[GUIDE_TEXT_SIZE], *rest;
    struct pen ink = pen(INK_STRONG);

    text_format(copy, sizeof copy, "%s", text);
    for (char *line = strtok_r(copy, "\n", &rest); line && room.height > 0;
         line = strtok_r(NULL, "\n", &rest)) {
        int rows = prose_draw(canvas, room, ink, line, 0) + (spare-- > 0);

        room.y += rows;
        room.height -= rows;
        ink = pen(INK_TEXT);
    }
}

static void draw_entry(const struct guide_entry *entry, struct canvas *canvas, struct rect frame)
{
    int rows = draw_likeness(entry, canvas, frame.x + 2, frame.y + 2);
    int top = 2 + (rows > 0 ? rows + 1 : 0);

    draw_paragraphs(
        entry->text, canvas,
        (struct rect){frame.x + 2, frame.y + top, frame.width - 4, frame.height - top - 1});
    canvas_frame(canvas, frame, pen(INK_FAINT), entry->title);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_LEFT, ACTION_RIGHT, N_("chapter")},
                                        {ACTION_UP, ACTION_DOWN, N_("choose")},
                                        {ACTION_BACK, ACTION_NONE, N_("back")}};
    struct field_guide *guide = (struct field_guide *)screen;
    struct guide_chapter *chapter = &guide->chapters[guide->open];
    struct menu *menu = &guide->menus[guide->open];
    int width = min(canvas->width - 2, WIDEST), height = min(canvas->height, TALLEST);
    struct rect area = {(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
    struct rect list = {area.x, area.y + 3, LIST_COLUMNS, height - 5};

    (void)now;
    canvas_text(canvas, area.x + 1, area.y, pen_bold(INK_STRONG), _("Field guide"));
    draw_tabs(guide, canvas, (struct rect){area.x, area.y + 1, width, 1});
    hints_draw(screen->app, canvas, last_row(area), hints, COUNT_OF(hints));
    if (chapter->count == 0)
        return;
    menu_draw(menu, canvas, list, draw_listed, chapter);
    draw_entry(&chapter->entries[menu->cursor], canvas,
               (struct rect){list.x + list.width + 2, list.y, width - list.width - 2, list.height});
}

static void close_guide(struct screen *screen)
{
    for (int i = 0; i < GUIDE_CHAPTERS; i++)
        free(((struct field_guide *)screen)->chapters[i].entries);
}

void field_guide_open(struct app *app, const struct rules *rules)
{
    static const struct screen_ops ops = {.key = key, .draw = draw, .close = close_guide};
    struct field_guide *guide = app_push(app, &ops, sizeof *guide);

    guide->screen.keymaps = KEYMAP_MENU | KEYMAP_ROUTE;
    for (int i = 0; i < GUIDE_CHAPTERS; i++) {
        guide->chapters[i] = guide_chapter(rules, i);
        guide->menus[i].count = (int)guide->chapters[i].count;
    }
}

void field_guide_print(FILE *out, const struct rules *rules)
{
    for (int i = 0; i < GUIDE_CHAPTERS; i++) {
        struct guide_chapter chapter = guide_chapter(rules, i);

        text_print(out, "%s%s\n", i > 0 ? "\n" : "", chapter.title);
        for (size_t j = 0; j < chapter.count; j++) {
            struct guide_entry *entry = &chapter.entries[j];
            char *rest;

            text_print(out, "\n  %s\n", entry->title);
            for (char *line = strtok_r(entry->text, "\n", &rest); line;
                 line = strtok_r(NULL, "\n", &rest))
                text_print(out, "    %s\n", line);
        }
        free(chapter.entries);
    }
}
