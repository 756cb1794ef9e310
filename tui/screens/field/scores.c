/* The scoreboard. */
#include "screens/field/inspect.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "panels/standings.h"
#include "screens/field/mode_field.h"
#include "sim/tanks/traits.h"

struct scores {
    struct screen screen;
    const struct field *field;
};

static void key(struct screen *screen, const struct key *key, enum action action)
{
    if (action != ACTION_NONE || (key->code == K_MOUSE && key->motion == KEY_PRESSED))
        app_pop(screen);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_BACK, ACTION_NONE, N_("back")}};
    const struct animation *animation = ((struct scores *)screen)->field->animation;
    const struct match *match = &animation->match;
    int count = match->setup.player_count;
    const char *note = _("Kills and damage are this round's, and score when it ends.");
    bool classless = match->setup.rules->class_count == 0;
    struct rect room =
        canvas_panel(canvas, 68, count + 3 + prose_height(note, 68), _("Scoreboard"));
    struct column columns[] = {{.title = _("Class")}, {.title = "HP"},
                               {.title = _("Kills")}, {.title = _("Damage")},
                               {.title = _("Gold")},  {.title = _("Score"), .strong = true}};

    (void)now;
    for (int slot = 0; slot < count; slot++) {
        const struct player *player = &animation->tanks[slot].player;
        const struct tank *tank = &animation->tanks[slot].tank;

        if (tank_class(match, slot))
            standings_cell(&columns[0], slot, "%s", D_(tank_class(match, slot)->kit.title));
        standings_cell(&columns[1], slot, tank->alive ? "%d" : _("out"), max(tank->hp, 0));
        standings_cell(&columns[2], slot, "%d", player->kills);
        standings_cell(&columns[3], slot, "%d", player->damage_done);
        standings_cell(&columns[4], slot, "%d", player->gold);
        standings_cell(&columns[5], slot, "%d", player->score);
    }
    if (match->setup.no_shop) /* gold buys nothing */
        columns[4] = columns[5];
    standings_draw(canvas, room, &animation->names, match, columns + classless,
                   COUNT_OF(columns) - classless - match->setup.no_shop);
    room.y += count + 2;
    room.y += prose_draw(canvas, room, pen(INK_DIM), note, 0);
    hints_draw(screen->app, canvas, (struct rect){room.x, room.y, room.width, 1}, hints, 1);
}

void scores_open(struct app *app, const struct field *field)
{
    static const struct screen_ops ops = {.key = key, .draw = draw};

    if (mode_field(field->game->header.mode)->open_scores) {
        mode_field(field->game->header.mode)->open_scores(app, &field->animation->match);
        return;
    }

    struct scores *scores = app_push(app, &ops, sizeof *scores);

    scores->field = field;
    scores->screen.keymaps = KEYMAP_MENU | KEYMAP_FIELD;
    scores->screen.overlay = scores->screen.any_size = true;
    scores->screen.help = N_("The highest score after the last round wins the match.");
}
