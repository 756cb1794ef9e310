#include "app/dialog.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "input/line.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_WIDTH = 30, TEXT_WIDTH = 56, PAGE_WIDTH = 76, FRAME_WIDTH = 4, NOTE_GAP = 3 };

/* What all dialogs begin with. */
struct dialog {
    struct screen screen;
    char *title, *text; /* either may be NULL */
};

struct entry {
    char *label, *note;
    int value;
    bool disabled;
};

struct chooser {
    struct dialog dialog;
    struct menu menu;
    void (*chosen)(void *context, int value);
    void (*confirmed)(void *context);
    void *context;
    bool in_tray;
    int label_width, note_width; /* of the widest */
    struct entry entries[];
};

struct page {
    struct dialog dialog;
    struct scroll scroll;
};

struct prompter {
    struct dialog dialog;
    struct prompt prompt;
    struct line line;
    struct error refusal;
};

static char *copy(const char *text)
{
    return text ? xstrdup(text) : NULL;
}

static void *open_dialog(struct app *app, const struct screen_ops *ops, size_t size,
                         const char *title, const char *text)
{
    struct dialog *dialog = app_push(app, ops, size);

    dialog->screen.keymaps = KEYMAP_MENU;
    dialog->screen.overlay = true;
    dialog->title = copy(title);
    dialog->text = copy(text);
    return dialog;
}

static void close_dialog(struct screen *screen)
{
    struct dialog *dialog = (struct dialog *)screen;

    free(dialog->title);
    free(dialog->text);
}

/* The width inside the frame, given what the dialog's own contents want. */
static int dialog_width(const struct dialog *dialog, const struct canvas *canvas, int wanted)
{
    int title = dialog->title ? text_width(dialog->title) + 2 : 0;

    return min(max(max(wanted, title), LEAST_WIDTH), canvas->width - FRAME_WIDTH);
}

static void choose(struct chooser *chooser, const struct entry *entry)
{
    if (entry->disabled)
        return;
    app_pop(&chooser->dialog.screen);
    if (chooser->chosen)
        chooser->chosen(chooser->context, entry->value);
    else if (entry->value)
        chooser->confirmed(chooser->context);
}

static void chooser_key(struct screen *screen, const struct key *key, enum action action)
{
    struct chooser *chooser = (struct chooser *)screen;
    enum menu_result result = menu_key(&chooser->menu, key, action);

    if (result == MENU_BACK)
        app_pop(screen);
    else if (result == MENU_CHOSEN)
        choose(chooser, &chooser->entries[chooser->menu.cursor]);
    else if (chooser->confirmed && !action && (key->code == 'y' || key->code == 'n'))
        choose(chooser, &chooser->entries[key->code == 'n']);
}

static void draw_choice(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct chooser *chooser = context;
    const struct entry *entry = &chooser->entries[index];
    int right = row.x + row.width - 1, x = row.x + chooser->label_width + NOTE_GAP;

    if (!chooser->in_tray)
        x = max(x, right - chooser->note_width);
    canvas_fit(canvas, row.x, row.y, row.width, pen(entry->disabled ? INK_FAINT : INK_STRONG),
               entry->label);
    if (entry->note)
        canvas_fit(canvas, x, row.y, right - x, pen(INK_DIM), entry->note);
}

/* If a note is too long for its row, the chosen one is shown whole under the list. */
static int rows_for_notes(const struct chooser *chooser, int width)
{
    bool fit = MENU_INDENT + chooser->label_width + NOTE_GAP + chooser->note_width < width;

    return fit || chooser->note_width == 0 ? 0 : 1 + min(chooser->note_width / (width - 10) + 1, 3);
}

static const struct hint chooser_hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("choose")},
                                            {ACTION_BACK, ACTION_NONE, N_("back")}};

/*
 * The entries take as few columns as keep the tray low. A note that its column cuts is shown whole
 * under them while it is chosen.
 */
static void draw_in_tray(struct chooser *chooser, struct canvas *canvas)
{
    enum {
        SHORT_NOTE = 4
    }; /* the columns of a note that are always shown, as of a key or a count */
    int count = chooser->menu.count, width = canvas->width - 2;
    int label = MENU_INDENT + chooser->label_width + NOTE_GAP + 1;
    int columns = clamp((count + TRAY_ROWS - 1) / TRAY_ROWS, 1,
                        max(width / (label + min(chooser->note_width, SHORT_NOTE)), 1));
    int rows = min((count + columns - 1) / columns, canvas->height / 3);
    int whole = columns * (label + chooser->note_width);
    int below = whole > width ? min(chooser->note_width / (width - 10) + 1, 3) : 0;
    struct rect room = tray_draw(&chooser->dialog.screen, canvas, rows + below,
                                 chooser->dialog.title, chooser_hints, COUNT_OF(chooser_hints));

    chooser->menu.columns = columns;
    menu_draw(&chooser->menu, canvas, (struct rect){room.x, room.y, min(whole, width), rows},
              draw_choice, chooser);
    prose_draw(canvas, (struct rect){room.x, canvas->height - below, width, below}, pen(INK_TEXT),
               chooser->entries[chooser->menu.cursor].note, 0);
}

static void draw_in_panel(struct chooser *chooser, struct canvas *canvas)
{
    const char *text = chooser->dialog.text;
    int width = min(prose_width(text), TEXT_WIDTH);

    width = max(width, MENU_INDENT + chooser->label_width + NOTE_GAP + chooser->note_width + 1);
    width = dialog_width(&chooser->dialog, canvas, width);

    int above = text ? min(prose_height(text, width), canvas->height / 2) + 1 : 0;
    int below = rows_for_notes(chooser, width);
    struct rect room =
        canvas_panel(canvas, width, above + chooser->menu.count + below + 2, chooser->dialog.title);

    prose_draw(canvas, (struct rect){room.x, room.y, width, above - 1}, pen(INK_TEXT), text, 0);
    menu_draw(&chooser->menu, canvas,
              (struct rect){room.x, room.y + above, width, room.height - above - below - 2},
              draw_choice, chooser);
    if (below > 0)
        prose_draw(canvas, (struct rect){room.x, room.y + room.height - below - 1, width, below},
                   pen(INK_TEXT), chooser->entries[chooser->menu.cursor].note, 0);
    hints_draw(chooser->dialog.screen.app, canvas, last_row(room), chooser_hints,
               COUNT_OF(chooser_hints));
}

static void chooser_draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct chooser *chooser = (struct chooser *)screen;

    (void)now;
    (chooser->in_tray ? draw_in_tray : draw_in_panel)(chooser, canvas);
}

static void chooser_close(struct screen *screen)
{
    struct chooser *chooser = (struct chooser *)screen;

    for (int i = 0; i < chooser->menu.count; i++) {
        free(chooser->entries[i].label);
        free(chooser->entries[i].note);
    }
    close_dialog(screen);
}

static struct chooser *open_chooser(struct app *app, const char *title, const char *text,
                                    const struct choice *choices, int count, void *context)
{
    static const struct screen_ops ops = {chooser_key, NULL, chooser_draw, chooser_close};
    struct chooser *chooser = open_dialog(
        app, &ops, sizeof *chooser + (size_t)count * sizeof *chooser->entries, title, text);

    for (int i = 0; i < count; i++) {
        const struct choice *choice = &choices[i];

        chooser->entries[i] = (struct entry){copy(choice->label), copy(choice->note), choice->value,
                                             choice->disabled};
        chooser->label_width = max(chooser->label_width, text_width(choice->label));
        chooser->note_width = max(chooser->note_width, choice->note ? text_width(choice->note) : 0);
    }
    chooser->menu.count = count;
    chooser->context = context;
    return chooser;
}

void dialog_choose(struct app *app, const char *title, const char *text,
                   const struct choice *choices, int count, int first,
                   void (*chosen)(void *context, int value), void *context)
{
    struct chooser *chooser = open_chooser(app, title, text, choices, count, context);

    chooser->menu.cursor = first;
    chooser->chosen = chosen;
}

void dialog_choose_in_tray(struct app *app, const char *title, const struct choice *choices,
                           int count, int first, void (*chosen)(void *context, int value),
                           void *context)
{
    struct chooser *chooser = open_chooser(app, title, NULL, choices, count, context);

    chooser->menu.cursor = first;
    chooser->chosen = chosen;
    chooser->in_tray = true;
}

void dialog_confirm(struct app *app, const char *question, const char *verb,
                    void (*confirmed)(void *context), void *context)
{
    const struct choice choices[] = {{verb, "y", true, false}, {_("Cancel"), "n", false, false}};

    open_chooser(app, NULL, question, choices, COUNT_OF(choices), context)->confirmed = confirmed;
}

static void page_key(struct screen *screen, const struct key *key, enum action action)
{
    if (!scroll_key(&((struct page *)screen)->scroll, key, action))
        app_pop(screen);
}

static void page_draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_BACK, ACTION_NONE, N_("back")},
                                        {ACTION_UP, ACTION_DOWN, N_("scroll")}};
    struct page *page = (struct page *)screen;
    const char *text = page->dialog.text;
    int width = dialog_width(&page->dialog, canvas, min(prose_width(text), PAGE_WIDTH));
    int rows = prose_height(text, width);
    struct rect room = canvas_panel(canvas, width, rows + 2, page->dialog.title);
    struct rect area = {room.x, room.y, width, room.height - 2};

    (void)now;
    scroll_draw(&page->scroll, canvas, area, rows);
    prose_draw(canvas, area, pen(INK_TEXT), text, page->scroll.top);
    hints_draw(screen->app, canvas, last_row(room), hints, rows > area.height ? 2 : 1);
}

void dialog_page(struct app *app, const char *title, const char *text)
{
    static const struct screen_ops ops = {page_key, NULL, page_draw, close_dialog};

    open_dialog(app, &ops, sizeof(struct page), title, text);
}

static void submit(struct prompter *prompter)
{
    struct screen *screen = &prompter->dialog.screen;

    /* The prompt is popped first, so that a screen which the answer opens is not closed with it. */
    app_pop(screen);
    if (prompter->prompt.entered(prompter->prompt.context, prompter->line.text, &prompter->refusal))
        return;

    struct prompter *again = open_dialog(screen->app, screen->ops, sizeof *again, NULL, NULL);
    *again = *prompter;
    prompter->dialog.text = NULL;
}

static void prompter_key(struct screen *screen, const struct key *key, enum action action)
{
    struct prompter *prompter = (struct prompter *)screen;

    if (line_key(&prompter->line, key))
        *prompter->refusal.text = '\0';
    else if (key->code == K_ENTER || action == ACTION_CHOOSE)
        submit(prompter);
    else if (key->code == K_ESCAPE || key->code == K_MOUSE_RIGHT || action == ACTION_BACK)
        app_pop(screen);
}

static struct line masked(const struct line *line)
{
    struct line stars = {0};
    size_t count = 0;

    for (const char *at = line->text; *at; at = text_skip_character(at)) {
        stars.text[count++] = '*';
        stars.caret += at < line->text + line->caret;
    }
    return stars;
}

/* Scrolls the text so that the caret is in view. */
static struct caret draw_line(struct canvas *canvas, struct rect row, const struct line *line)
{
    const char *start = line->text;
    int column = text_width(start) - text_width(start + line->caret);

    while (column >= row.width - 1 && *start) {
        start = text_skip_character(start);
        column = text_width(start) - text_width(line->text + line->caret);
    }
    canvas_fill(canvas, row, pen_on(INK_STRONG, INK_CHOSEN), ' ');
    canvas_fit(canvas, row.x, row.y, row.width, pen(INK_STRONG), start);
    return (struct caret){true, true, row.x + column, row.y};
}

/* Clears the last rows of a canvas, and returns the room in them. */
static struct rect clear_foot(struct canvas *canvas, int rows)
{
    canvas_fill(canvas, (struct rect){0, canvas->height - rows, canvas->width, rows},
                pen_on(INK_TEXT, INK_PANEL), ' ');
    return (struct rect){1, canvas->height - rows, canvas->width - 2, rows};
}

static void prompter_draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct prompter *prompter = (struct prompter *)screen;
    struct line shown = prompter->prompt.secret ? masked(&prompter->line) : prompter->line;
    bool refused = *prompter->refusal.text;
    const char *footer = refused ? prompter->refusal.text : _("Enter accepts, Esc cancels");
    bool at_foot = prompter->prompt.at_foot;
    int width = at_foot ? canvas->width - 2 : dialog_width(&prompter->dialog, canvas, TEXT_WIDTH);
    int above = prose_height(prompter->dialog.text, width), below = prose_height(footer, width);
    struct rect room = at_foot ? clear_foot(canvas, above + 1 + below)
                               : canvas_panel(canvas, width, above + 1 + below, NULL);

    (void)now;
    prose_draw(canvas, room, pen(INK_STRONG), prompter->dialog.text, 0);
    prose_draw(canvas, room, pen(refused ? INK_BAD : INK_DIM), footer, -(above + 1));
    canvas->caret = draw_line(canvas, (struct rect){room.x, room.y + above, width, 1}, &shown);
}

void dialog_prompt(struct app *app, const struct prompt *prompt)
{
    static const struct screen_ops ops = {prompter_key, NULL, prompter_draw, close_dialog};
    struct prompter *prompter = open_dialog(app, &ops, sizeof *prompter, NULL, prompt->label);

    prompter->dialog.screen.typing = true;
    prompter->prompt = *prompt;
    line_set(&prompter->line, prompt->text ? prompt->text : "");
}
