/* What the choices of a stop, of an answer and of a prize share. */
#include "base/text.h"
#include "base/translate.h"
#include "modes/expedition/run_account.h"
#include "modes/expedition/run_screens.h"
#include "modes/expedition/sim/choices.h"
#include "modes/expedition/sim/stops.h"
#include "panels/hud.h"
#include "screens/battle/battle_menu.h"
#include "view/player_style.h"

void *run_visit_open(struct battle *battle, const struct screen_ops *ops, size_t size)
{
    struct visit *visit = visit_open(battle, 0, ops, size);

    visit->screen.keymaps = KEYMAP_MENU | KEYMAP_ROUTE;
    return visit;
}

bool run_visit_key(struct visit *visit, enum action action)
{
    if (action == ACTION_BACK)
        battle_open_menu(visit->battle);
    else if (action == ACTION_CARRIED)
        run_account_show_carried(visit->screen.app, &visit->battle->source->game->match);
    return action == ACTION_BACK || action == ACTION_CARRIED;
}

void run_visit_choose(struct visit *visit, int choice)
{
    struct match_source *source = visit->battle->source;

    source->ops->submit(source, &(struct record){.kind = &choose_record, .what = choice});
    app_pop(&visit->screen);
}

struct rect run_visit_draw(struct visit *visit, struct canvas *canvas, const struct region *region,
                           const struct hint hints[], int count, int64_t now)
{
    enum { BAR = 16 };
    const struct match *match = &visit->battle->source->game->match;
    const struct tank *tank = &match->tanks[0];
    char text[NARRATION_SIZE];

    text_format(text, sizeof text, _("%1$s, region %2$d of %3$d"), D_(region->title),
                region->part + 1, stops_part_count(match->setup.rules));

    struct rect area = visit_draw_heading(visit, canvas, text, now);
    int y = area.y - 1, x = canvas_text(canvas, area.x, y, pen(INK_DIM), _("Hull")) + 1;
    hud_bar(canvas, x, y, BAR, tank->hp, tank->full_hp,
            3 * tank->hp <= tank->full_hp ? INK_BAD : player_style_ink(0));
    x = canvas_printf(canvas, x + BAR + 1, y, pen_bold(INK_STRONG), "%d/%d", tank->hp,
                      tank->full_hp);
    canvas_printf(canvas, x + 3, y, pen_bold(INK_ACCENT), _("%d gold"), match->players[0].gold);
    text_format(text, sizeof text, _("Tier %1$d  Score %2$d"), match->setup.tier,
                match->players[0].score);
    canvas_right(canvas, area.x + area.width, y, pen(INK_DIM), text);
    hints_draw(visit->screen.app, canvas, last_row(area), hints, count);
    return (struct rect){area.x, area.y + 1, area.width, area.height - 2};
}
