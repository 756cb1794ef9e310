#include "screens/workshop/sparring_screen.h"

#include "app/menu.h"
#include "arena/arena.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "format/opponent.h"
#include "format/translations.h"
#include "game/content.h"
#include "game/own_files.h"
#include "os/clock.h"
#include "panels/hud.h"
#include "workshop/sparring.h"

enum { SLICE_MS = 40, LIST_ROWS = 10 };

struct sparring_screen {
    struct screen screen;
    struct seat seat;
    struct name_list rivals;
    struct menu menu;
    struct sparring sparring;
    bool begun;
};

static void begin(struct sparring_screen *self)
{
    struct seat rival = {0};
    struct header header;
    struct error error;

    if (content_opponent(&rival, self->rivals.names[self->menu.cursor], &error) != LOOKUP_FOUND) {
        app_notify(self->screen.app, "%s", error.text);
        return;
    }
    sparring_header(&header, &self->seat, &rival);
    self->begun = true;
    if (!sparring_begin(&self->sparring, &header, &error))
        app_notify(self->screen.app, "%s", error.text);
    header_free(&header);
    seat_free(&rival);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct sparring_screen *self = (struct sparring_screen *)screen;
    enum menu_result result = menu_key(&self->menu, key, action);

    if (result == MENU_BACK)
        app_pop(screen);
    else if (result == MENU_CHOSEN && !self->begun)
        begin(self);
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct sparring_screen *self = (struct sparring_screen *)screen;

    while (sparring_tick(&self->sparring))
        if (clock_ms() >= now + SLICE_MS)
            return now;
    return CLOCK_NEVER;
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct sparring_screen *self = context;

    struct tree *tree =
        index < self->rivals.builtin_count ? opponent_builtin(self->rivals.names[index]) : NULL;

    canvas_fit(canvas, canvas_text(canvas, row.x, row.y, pen(INK_DIM), "ai:"), row.y, row.width - 3,
               pen(INK_STRONG), self->rivals.names[index]);
    if (tree) {
        canvas_right(canvas, row.x + row.width - 1, row.y, pen(INK_TEXT), D_(opponent_title(tree)));
        opponent_free(tree);
    }
}

static void draw_result(const struct sparring *sparring, struct canvas *canvas, struct rect room)
{
    char text[256];
    double low, high;

    text_format(text, sizeof text, _("Against %1$s: %2$d of %3$d played."),
                translations_seat(&sparring->header.seats[1]).text, sparring->played,
                SPARRING_MATCHES);
    canvas_fit(canvas, room.x, room.y, room.width, pen(INK_TEXT), text);
    hud_bar(canvas, room.x, room.y + 1, room.width, sparring->played, SPARRING_MATCHES, INK_ACCENT);
    text_format(text, sizeof text, _("Won %1$d, lost %2$d, drew %3$d."), sparring->won,
                sparring->lost, sparring->played - sparring->won - sparring->lost);
    canvas_fit(canvas, room.x, room.y + 3, room.width, pen_bold(INK_STRONG), text);
    if (sparring->played < SPARRING_MATCHES)
        return;
    arena_interval((double)sparring->won / sparring->played, sparring->played - sparring->repeats,
                   &low, &high);
    text_format(text, sizeof text,
                _("Over many matches it would probably win between %1$d%% and %2$d%%."),
                (int)(100 * low + 0.5), (int)(100 * high + 0.5));
    prose_draw(canvas, (struct rect){room.x, room.y + 4, room.width, 2}, pen(INK_DIM), text, 0);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct sparring_screen *self = (struct sparring_screen *)screen;
    const struct hint hints[] = {{ACTION_BACK, ACTION_NONE, N_("back")},
                                 {ACTION_CHOOSE, ACTION_NONE, N_("play")}};
    struct rect room = canvas_panel(canvas, 56, self->begun ? 10 : LIST_ROWS + 4,
                                    self->begun ? _("Quick matches") : _("Against whom?"));

    (void)now;
    if (self->begun)
        draw_result(&self->sparring, canvas, room);
    else
        menu_draw(&self->menu, canvas, (struct rect){room.x, room.y, room.width, LIST_ROWS},
                  draw_entry, self);
    hints_draw(screen->app, canvas, last_row(room), hints, COUNT_OF(hints) - self->begun);
}

static void close_screen(struct screen *screen)
{
    struct sparring_screen *self = (struct sparring_screen *)screen;

    if (self->begun)
        sparring_free(&self->sparring);
    seat_free(&self->seat);
}

void sparring_screen_open(struct app *app, const struct seat *seat)
{
    static const struct screen_ops ops = {key, tick, draw, close_screen};
    struct sparring_screen *self = app_push(app, &ops, sizeof *self);

    self->screen.keymaps = KEYMAP_MENU;
    self->screen.overlay = true;
    self->screen.help =
        N_("Twenty duels of one round, on ten maps from either seat. Both aim with the same error, "
           "so that judgement alone decides. For more, use neodeol arena.");
    self->seat = *seat;
    json_incref(self->seat.tree);
    own_files_list(&self->rivals, "ai");
    self->menu.count = self->rivals.count;
}
