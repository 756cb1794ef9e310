#include "modes/expedition/battle_bar.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/expedition/outlook.h"
#include "modes/expedition/sim/battle/flow.h"
#include "modes/expedition/sim/battle/foes.h"
#include "panels/hud.h"
#include "view/animation/shown_tank.h"
#include "view/player_style.h"

enum { NAME_ROOM = 12 /* columns */ };

/* Draws a tank's name, a bar of `bar` columns, its HP and what it will lose. Returns the next
 * column. */
static int draw_hull(struct canvas *canvas, int x, int y, int bar,
                     const struct animation *animation, int slot)
{
    const struct tank *tank = &animation->tanks[slot].tank;
    const struct forecast *forecast = outlook_of(animation);
    enum ink ink = player_style_ink(slot);

    x = canvas_printf(canvas, x, y, pen(ink), "%s ", player_style_shape(slot));
    x = canvas_fit(canvas, x, y, NAME_ROOM, pen(ink), animation->names.names[slot]) + 1;
    hud_bar(canvas, x, y, bar, tank->hp, tank->full_hp, ink);
    x = canvas_printf(canvas, x + bar + 1, y,
                      pen(tank->hp * 3 <= tank->full_hp ? INK_BAD : INK_TEXT), "%d",
                      max(tank->hp, 0));
    if (forecast && forecast->harm[slot] > 0)
        x = canvas_printf(canvas, x + 1, y, pen_bold(INK_BAD), "-%d", forecast->harm[slot]);
    return x;
}

static int wards_doomed(const struct animation *animation)
{
    const struct match *match = &animation->match;
    const struct forecast *forecast = outlook_of(animation);
    int count = 0;

    for (int slot = FIRST_ENEMY; forecast && slot < match->setup.player_count; slot++)
        count += battle_is_ward(match, slot) && match->tanks[slot].alive &&
                 forecast->harm[slot] >= match->tanks[slot].hp;
    return count;
}

static void draw_hope(struct canvas *canvas, int x, int y, const struct animation *animation)
{
    int hope = battle_hope(&animation->match), doomed = wards_doomed(animation);

    if (hope < 0)
        return;
    x = canvas_printf(canvas, x, y, pen(hope <= 2 ? INK_BAD : INK_GOOD), _("Hope %d"), hope);
    if (doomed > 0)
        canvas_printf(canvas, x + 1, y, pen_bold(INK_BAD), "-%d", doomed);
}

/* Says how many enemies are on the field, and how many more the battle holds if that is known.
 * Draws nothing if `row` is too narrow. */
static void draw_enemies(struct canvas *canvas, struct rect row, const struct match *match)
{
    struct stop stop = stop_current(match);
    int more =
        battle_of(match)->coming.announced + stop.plan->reserve_count - battle_of(match)->called;
    char text[NARRATION_SIZE];

    if (stop.plan->objective != OBJECTIVE_DESTROY && stop.plan->reserve_count > 0)
        text_format(text, sizeof text, _("Enemies %d, and ever more"), battle_enemy_count(match));
    else
        text_format(text, sizeof text,
                    more > 0 ? _("Enemies %1$d, and %2$d to come") : _("Enemies %1$d"),
                    battle_enemy_count(match), more);
    if (text_width(text) < row.width)
        canvas_right(canvas, row.x + row.width - 1, row.y, pen(player_style_ink(FIRST_ENEMY)),
                     text);
}

/* Names what lasts on the player's tank, such as a fire. Returns the columns that it
 * takes, with the gap after it: 0 if there is nothing. */
static int draw_circumstances(struct canvas *canvas, struct rect room,
                              const struct animation *animation)
{
    struct circumstance list[MAX_CIRCUMSTANCES];
    int count = shown_tank_circumstances(animation, PLAYER, list);
    char text[NARRATION_SIZE] = "";

    for (int i = 0; i < count; i++)
        text_append(text, sizeof text, "%s%s", i ? ", " : "",
                    list[i].texts[count > 1 ? WORDING_SHORT : WORDING_FULL]);
    if (count > 0)
        canvas_fit(canvas, room.x, room.y, room.width - 1,
                   list[0].grave ? pen_bold(INK_BAD) : pen(INK_DIM), text);
    return count > 0 ? text_width(text) + 2 : 0;
}

bool battle_bar_is_shown(const struct match *match)
{
    return battle_of(match)->on_site;
}

void battle_bar_draw(struct canvas *canvas, struct rect row, const struct animation *animation)
{
    enum { ROOMY = 76, HULL_EXTRAS = 26, HOPE_ROOM = 11 };
    const struct match *match = &animation->match;
    int bar = clamp(row.width / 8, 3, 20), hope_at = row.x + bar + HULL_EXTRAS;
    struct rect rest = {hope_at + HOPE_ROOM, row.y, row.x + row.width - hope_at - HOPE_ROOM, 1};
    int taken;

    draw_hull(canvas, row.x + 1, row.y, bar, animation, PLAYER);
    draw_hope(canvas, hope_at, row.y, animation);
    if (row.width < ROOMY || match->phase != PHASE_ROUND)
        return;
    taken = draw_circumstances(canvas, rest, animation);
    rest.x += taken;
    rest.width -= taken;
    if (!battle_unit(match, FIRST_ENEMY)->most_harm || !battle_of(match)->units[FIRST_ENEMY].chief)
        draw_enemies(canvas, rest, match);
    else if (taken == 0 || rest.width >= bar + HULL_EXTRAS)
        draw_hull(canvas, rest.x, row.y, bar, animation, FIRST_ENEMY);
}
