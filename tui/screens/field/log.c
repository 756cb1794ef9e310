/* The message log. It is told afresh from the game, so it is whole after a seek or a rejoin. */
#include "screens/field/inspect.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "sim/mode.h"
#include "view/mode_view.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 6, WHEEL_ROWS = 3 };

struct row {
    int turn, slot; /* set on a turn's first row; else the turn is 0 */
    enum ink ink;
    char *text;
};

struct log {
    struct screen screen;
    const struct field *field;
    struct row *rows;
    size_t capacity;
    int count;
    int turns, remarks, width; /* what the rows were made from */
    int back, height;          /* rows below the view, and in it */
};

static void forget(struct screen *screen)
{
    struct log *log = (struct log *)screen;

    while (log->count > 0)
        free(log->rows[--log->count].text);
    free(log->rows);
    log->rows = NULL;
    log->capacity = 0;
}

static void add(struct log *log, enum ink ink, const char *text)
{
    while (*text) {
        size_t length = text_fit(text, log->width), word = length;
        char *copy = xstrdup(text);

        while (text[length] && word > 0 && text[word] != ' ')
            word--;
        length = word > 0 ? word : length;
        copy[length] = '\0';
        log->rows = xreserve(log->rows, &log->capacity, (size_t)log->count + 1, sizeof *log->rows);
        log->rows[log->count++] = (struct row){.ink = ink, .text = copy};
        text += length + strspn(text + length, " ");
    }
}

static void add_turn(struct log *log, const struct recap *recap)
{
    const struct animation *animation = log->field->animation;
    struct event sums[MAX_EVENTS];
    int first = log->count, count = recap_sum_events(recap->events, recap->event_count, sums);
    char line[NARRATION_SIZE];

    for (int i = 0; i < count; i++) {
        const struct event *event = &sums[i];

        narration_event(line, &animation->names, &animation->match, recap, event);
        if (event->kind == EVENT_FIRE)
            text_append(line, sizeof line, _(" Angle %1$d.%2$d°, power %3$d, wind %4$s%5$d."),
                        recap->command.angle / 10, recap->command.angle % 10, recap->command.power,
                        recap->wind > 0 ? "+" : "", recap->wind);
        add(log, event->kind == EVENT_DEAD ? INK_BAD : event->lost ? INK_STRONG : INK_DIM, line);
    }
    narration_outcome(line, &animation->names, recap);
    add(log, INK_TEXT, line);
    if (recap->ending != ENDING_NONE) {
        narration_round(line, &animation->names, &animation->match, recap->round,
                        game_round_result(log->field->game, recap->round));
        add(log, INK_ACCENT, line);
    }
    if (first < log->count) {
        log->rows[first].turn = recap->turn;
        log->rows[first].slot = recap->slot;
    }
}

static void retell(struct log *log, int width)
{
    const struct field *field = log->field;
    const struct match *match = &field->animation->match;
    /* Where the mode names the tanks, only those of the latest round have names. */
    int first = mode_view(match->setup.mode)->name_tanks ? match->turn - match->round_turn : 0;
    int remark = max(field->remark_count - FIELD_REMARKS, 0), before = log->count;

    if (log->turns == field_turns_shown(field) && log->remarks == field->remark_count &&
        log->width == width)
        return;
    forget(&log->screen);
    log->turns = field_turns_shown(field);
    log->remarks = field->remark_count;
    log->width = width;
    for (int turn = 0; turn <= log->turns; turn++) {
        if (turn > first)
            add_turn(log, game_recap(field->game, turn));
        for (; remark < log->remarks &&
               min(field->remarks[remark % FIELD_REMARKS].turn, log->turns) <= turn;
             remark++)
            add(log, INK_GOOD, field->remarks[remark % FIELD_REMARKS].text);
    }
    if (log->back > 0)
        log->back += log->count - before;
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct log *log = (struct log *)screen;

    if (key->code == K_WHEEL_UP || key->code == K_WHEEL_DOWN)
        log->back += key->code == K_WHEEL_UP ? WHEEL_ROWS : -WHEEL_ROWS;
    else if (action == ACTION_UP || action == ACTION_DOWN)
        log->back += action == ACTION_UP ? 1 : -1;
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        log->back += action == ACTION_PAGE_UP ? log->height : -log->height;
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        log->back = action == ACTION_FIRST ? log->count : 0;
    else if (action == ACTION_BACK || action == ACTION_CHOOSE || action == ACTION_LOG)
        app_pop(screen);
    log->back = max(log->back, 0);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_UP, ACTION_DOWN, N_("scroll")},
                                        {ACTION_BACK, ACTION_NONE, N_("back")}};
    struct log *log = (struct log *)screen;
    int width = min(canvas->width - 4, 96), first;

    (void)now;
    retell(log, max(width - MARGIN, 20));

    struct rect room = canvas_panel(canvas, width, min(max(log->count, 1) + 2, canvas->height - 4),
                                    _("Message log"));
    log->height = max(room.height - 1, 0);
    log->back = clamp(log->back, 0, max(log->count - log->height, 0));
    first = max(log->count - log->height - log->back, 0);
    for (int i = first; log->rows && i < log->count - log->back; i++) {
        const struct row *row = &log->rows[i];
        int y = room.y + i - first;

        if (row->turn)
            canvas_printf(canvas, room.x, y, pen(player_style_ink(row->slot)), "%3d %s", row->turn,
                          player_style_shape(row->slot));
        canvas_fit(canvas, room.x + MARGIN, y, room.width - MARGIN, pen(row->ink), row->text);
    }
    if (log->count == 0)
        canvas_fit(canvas, room.x, room.y, room.width, pen(INK_DIM),
                   _("Nothing has happened yet."));
    hints_draw(screen->app, canvas, (struct rect){room.x, room.y + log->height, room.width, 1},
               hints, COUNT_OF(hints));
}

void log_open(struct app *app, const struct field *field)
{
    static const struct screen_ops ops = {.key = key, .draw = draw, .close = forget};
    struct log *log = app_push(app, &ops, sizeof *log);

    log->field = field;
    log->screen.keymaps = KEYMAP_MENU | KEYMAP_FIELD;
    log->screen.overlay = log->screen.any_size = true;
    log->screen.help =
        N_("The match so far, turn by turn, with every shot's angle, power and wind.");
}
