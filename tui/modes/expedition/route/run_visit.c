#include "modes/expedition/route/run_visit.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/expedition/field_guide.h"
#include "modes/expedition/run_account.h"
#include "modes/expedition/sim/choices.h"
#include "panels/hud.h"
#include "screens/battle/battle_menu.h"
#include "view/player_style.h"

#include <string.h>

void *run_visit_open(struct battle *battle, const struct screen_ops *ops, size_t size)
{
    struct visit *visit = visit_open(battle, PLAYER, ops, size);

    visit->screen.keymaps = KEYMAP_MENU | KEYMAP_ROUTE;
    return visit;
}

bool run_visit_key(struct visit *visit, enum action action)
{
    if (action == ACTION_BACK)
        battle_open_menu(visit->battle);
    else if (action == ACTION_CARRIED)
        run_account_show_carried(visit->screen.app, run_visit_match(visit));
    else if (action == ACTION_GUIDE)
        field_guide_open(visit->screen.app, run_visit_match(visit)->setup.rules);
    else
        return false;
    return true;
}

void run_visit_choose(struct visit *visit, int choice)
{
    struct match_source *source = visit->battle->source;

    source->ops->submit(source, &(struct record){.kind = &choose_record, .what = choice});
    app_pop(&visit->screen);
}

/* Returns the column after what it drew. */
static int draw_hope(struct canvas *canvas, int x, int y, const struct match *match)
{
    int hope = expedition_of(match)->hope, full = expedition_rules(match->setup.rules)->hope;

    if (full == 0)
        return x;
    x = canvas_text(canvas, x + 2, y, pen(INK_DIM), _("Hope")) + 1;
    for (int i = 0; i < full; i++)
        canvas_put(canvas, x++, y,
                   pen(i >= hope          ? INK_FAINT
                       : 3 * hope <= full ? INK_BAD
                                          : INK_GOOD),
                   i < hope ? L'●' : L'·');
    return x;
}

static void draw_meters(struct canvas *canvas, struct rect row, const struct match *match)
{
    enum { BAR = 12 };
    const struct tank *tank = &match->tanks[PLAYER];
    int x = canvas_text(canvas, row.x, row.y, pen(INK_DIM), _("Hull")) + 1;
    char text[NARRATION_SIZE];

    hud_bar(canvas, x, row.y, BAR, tank->hp, tank->full_hp,
            3 * tank->hp <= tank->full_hp ? INK_BAD : player_style_ink(PLAYER));
    x = canvas_printf(canvas, x + BAR + 1, row.y, pen_bold(INK_STRONG), "%d/%d", tank->hp,
                      tank->full_hp);
    x = draw_hope(canvas, x, row.y, match);
    canvas_printf(canvas, x + 2, row.y, pen_bold(INK_ACCENT), _("%d gold"),
                  match->players[PLAYER].gold);
    text_format(text, sizeof text, _("Tier %1$d  Score %2$d"), match->setup.tier,
                match->players[PLAYER].score);
    canvas_right(canvas, row.x + row.width, row.y, pen(INK_DIM), text);
}

struct rect run_visit_draw(struct visit *visit, struct canvas *canvas, const struct region *region,
                           const struct hint hints[], int count, int64_t now)
{
    enum { MOST_OWN_HINTS = 4 };
    static const struct hint shared[] = {{ACTION_CARRIED, ACTION_NONE, N_("carried")},
                                         {ACTION_GUIDE, ACTION_NONE, N_("guide")},
                                         {ACTION_BACK, ACTION_NONE, N_("menu")},
                                         {ACTION_HELP, ACTION_NONE, N_("help")}};
    const struct match *match = run_visit_match(visit);
    struct hint all[MOST_OWN_HINTS + COUNT_OF(shared)];
    char text[NARRATION_SIZE];

    text_format(text, sizeof text, _("%1$s, region %2$d of %3$d"), D_(region->title),
                region->part + 1, stops_part_count(match->setup.rules));

    struct rect area = visit_draw_heading(visit, canvas, text, now);
    draw_meters(canvas, (struct rect){area.x, area.y - 1, area.width, 1}, match);
    count = min(count, MOST_OWN_HINTS);
    memcpy(all, hints, (size_t)count * sizeof *hints);
    memcpy(all + count, shared, sizeof shared);
    hints_draw(visit->screen.app, canvas, last_row(area), all, count + COUNT_OF(shared));
    return (struct rect){area.x, area.y + 1, area.width, area.height - 2};
}
