#include "screens/replay/takeover.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "library/store.h"
#include "screens/battle/battle.h"
#include "screens/field/field.h"
#include "screens/field/mode_field.h"
#include "sim/mode.h"

#include <string.h>

enum { PANEL_WIDTH = 66, NAME_COLUMNS = 20, STATE_COLUMNS = 25 };

/* Who plays the tanks that the user does not take. */
struct others {
    const char *called; /* marked for translation; NULL for a built-in opponent, called by name */
    const char *ai;     /* the opponent that plays them, or "" for people */
    bool keeps_ai;      /* a seat that an opponent played stays with that opponent */
};

/* The choices that the menu offers before it goes through the built-in opponents. */
static const struct others usual_others[] = {
    {N_("the computer"), "normal", true},
    {N_("friends at this keyboard"), "", false},
    {N_("whoever played then"), "", true},
};

struct takeover {
    struct screen screen;
    struct game *game;
    size_t index;
    void (*taken)(void *context);
    void *context;

    struct match match; /* as it stood before the record `index` */
    struct player_names names;
    const char *ai[MAX_SEATS]; /* who then played each seat */
    struct menu menu;          /* of slots */
    int others;                /* an index for others_at() */
};

/* One of the menu's choices, from index 0. Past the last, its `ai` is NULL. */
static struct others others_at(int index)
{
    if (index < COUNT_OF(usual_others))
        return usual_others[index];

    const struct builtin *opponent = builtin_at("ai", index - COUNT_OF(usual_others));
    return (struct others){.ai = opponent ? opponent->name : NULL};
}

/* The name of the opponent that is to play a slot, or "" for a person. */
static const char *player_of(const struct takeover *takeover, int slot)
{
    const char *before = takeover->ai[slot];
    struct others others = others_at(takeover->others);

    if (slot == takeover->menu.cursor)
        return "";
    return *before && others.keeps_ai ? before : others.ai;
}

static void begin(struct takeover *takeover)
{
    struct app *app = takeover->screen.app;
    struct game *game = takeover->game;
    struct record seats[MAX_SEATS];
    struct error error;

    for (int slot = 0; slot < takeover->menu.count; slot++) {
        seats[slot] = (struct record){.kind = &seat_record, .slot = slot};
        text_format(seats[slot].ai, sizeof seats[slot].ai, "%s", player_of(takeover, slot));
    }
    app_pop(&takeover->screen);
    takeover->taken(takeover->context);

    game_cut(game, takeover->index);
    for (int slot = 0; slot < takeover->menu.count; slot++)
        if (strcmp(seats[slot].ai, game->ai[slot]) != 0 && !game_apply(game, &seats[slot], &error))
            app_notify(app, _("The seat cannot be changed: %s"), error.text);
    store_begin(game, NULL, &error);
    battle_open_saved(app, game);
}

static void change_others(struct takeover *takeover, int direction)
{
    int count = 1;

    while (others_at(count).ai)
        count++;
    takeover->others = (takeover->others + count + direction) % count;
}

static void on_key(struct screen *screen, const struct key *key, enum action action)
{
    struct takeover *takeover = (struct takeover *)screen;
    enum menu_result result = menu_key(&takeover->menu, key, action);

    if (result == MENU_CHOSEN)
        begin(takeover);
    else if (result == MENU_LESS || result == MENU_MORE)
        change_others(takeover, result == MENU_MORE ? 1 : -1);
    else if (result == MENU_BACK)
        app_pop(screen);
}

static void draw_seat(void *context, struct canvas *canvas, struct rect row, int slot)
{
    const struct takeover *takeover = context;
    const struct match *match = &takeover->match;
    const struct player *player = &match->players[slot];
    const struct tank *tank = &match->tanks[slot];
    const char *ai = player_of(takeover, slot);
    int x = row.x + NAME_COLUMNS + 1;
    char who[TITLE_SIZE + 16];

    player_style_draw(canvas, row.x, row.y, NAME_COLUMNS, &takeover->names, match, slot);
    if (match->phase != PHASE_ROUND)
        canvas_printf(canvas, x, row.y, pen(INK_DIM), _("%d points"), player->score);
    else if (!tank->alive)
        canvas_text(canvas, x, row.y, pen(INK_DIM), _("out this round"));
    else
        canvas_printf(canvas, x, row.y, pen(INK_DIM),
                      slot == match->active ? _("%d HP, to shoot") : _("%d HP"), tank->hp);

    x += STATE_COLUMNS;
    text_format(who, sizeof who, "%s%s", *ai ? "ai:" : "", *ai ? ai : _("a friend"));
    if (slot == takeover->menu.cursor)
        canvas_text(canvas, x, row.y, pen_bold(INK_ACCENT), _("you"));
    else
        canvas_fit(canvas, x, row.y, row.x + row.width - x, pen(INK_TEXT), who);
}

static void draw_others(const struct takeover *takeover, struct canvas *canvas, int x, int y)
{
    struct others others = others_at(takeover->others);

    x = canvas_text(canvas, x, y, pen(INK_DIM), _("Against ‹ "));
    if (others.called)
        x = canvas_text(canvas, x, y, pen_bold(INK_STRONG), _(others.called));
    else
        x = canvas_printf(canvas, x, y, pen_bold(INK_STRONG), "ai:%s", others.ai);
    canvas_text(canvas, x, y, pen(INK_DIM), " ›");
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {
        {ACTION_CHOOSE, ACTION_NONE, N_("play")},
        {ACTION_UP, ACTION_DOWN, N_("as whom")},
        {ACTION_LEFT, ACTION_RIGHT, N_("against whom")},
        {ACTION_BACK, ACTION_NONE, N_("back")},
    };
    struct takeover *takeover = (struct takeover *)screen;
    const struct match *match = &takeover->match;
    int seats = takeover->menu.count;
    char title[128];

    (void)now;
    if (match->phase == PHASE_ROUND)
        text_format(title, sizeof title, _("Take over from turn %d"), match->turn + 1);
    else
        text_format(title, sizeof title, _("Take over before round %d"), match->round + 1);

    struct rect room = canvas_panel(canvas, PANEL_WIDTH, seats + 4, title);
    menu_draw(&takeover->menu, canvas, (struct rect){room.x, room.y, room.width, seats}, draw_seat,
              takeover);
    if (mode_field(match->setup.mode)->takeover_note)
        canvas_text(canvas, room.x, room.y + seats + 1, pen(INK_DIM),
                    _(mode_field(match->setup.mode)->takeover_note));
    else
        draw_others(takeover, canvas, room.x, room.y + seats + 1);
    hints_draw(screen->app, canvas, (struct rect){room.x, room.y + seats + 3, room.width, 1}, hints,
               COUNT_OF(hints));
}

void takeover_open(struct app *app, struct game *game, size_t index, void (*taken)(void *context),
                   void *context)
{
    static const struct screen_ops ops = {.key = on_key, .draw = draw};

    if (mode_field(game->header.mode)->takeover_refusal && game->match.phase != PHASE_OVER) {
        app_notify(app, "%s", _(mode_field(game->header.mode)->takeover_refusal));
        return;
    }

    struct takeover *takeover = app_push(app, &ops, sizeof *takeover);

    takeover->screen.keymaps = KEYMAP_MENU;
    takeover->screen.overlay = takeover->screen.any_size = true;
    takeover->screen.help = N_("Choose your tank, and who plays the others. The match goes on from "
                               "here in a new file; the replay stays as it is.");
    takeover->game = game;
    takeover->index = index;
    takeover->taken = taken;
    takeover->context = context;

    game_match_before(game, index, &takeover->match);
    field_player_names(&takeover->names, &game->header);
    for (int slot = 0; slot < game->header.seat_count; slot++)
        takeover->ai[slot] = game->header.seats[slot].ai;
    for (const struct record *record = game->records; record < game->records + index; record++)
        if (record->kind == &seat_record)
            takeover->ai[record->slot] = record->ai;
    takeover->menu.count = game->header.seat_count;
    takeover->menu.cursor = takeover->match.phase == PHASE_ROUND ? takeover->match.active : 0;
}
