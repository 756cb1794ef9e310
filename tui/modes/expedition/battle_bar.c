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

enum { NAME_ROOM = 12, LEAST_BAR = 4, GAP = 2 }; /* in columns */

/* A part of the row: a heading, a tank's bar, a figure, and what the enemy's turn will take. */
struct meter {
    char heading[NARRATION_SIZE];
    struct pen pen;
    const struct tank *tank; /* NULL if the meter has neither bar nor figure */
    int loss;
};

static struct meter hull_meter(const struct animation *animation, int slot)
{
    const struct forecast *forecast = outlook_of(animation);
    struct meter meter = {.pen = pen(player_style_ink(slot)),
                          .tank = &animation->tanks[slot].tank,
                          .loss = forecast ? forecast->harm[slot] : 0};
    char name[PLAYER_NAME_SIZE];

    text_shorten(name, sizeof name, animation->names.names[slot], NAME_ROOM);
    text_format(meter.heading, sizeof meter.heading, "%s %s", player_style_shape(slot), name);
    return meter;
}

/* Names what lasts on the player's tank, such as a fire: the first, and others within `room`
 * columns. */
static struct meter circumstances_meter(const struct animation *animation, int room)
{
    struct circumstance list[MAX_CIRCUMSTANCES];
    int count = shown_tank_circumstances(animation, PLAYER, list);
    struct meter meter = {.pen = count > 0 && list[0].grave ? pen_bold(INK_BAD) : pen(INK_DIM)};

    for (int i = 0; i < count; i++)
        if (i == 0 ||
            text_width(meter.heading) + 2 + text_width(list[i].texts[WORDING_SHORT]) <= room)
            text_append(meter.heading, sizeof meter.heading, "%s%s", i ? ", " : "",
                        list[i].texts[WORDING_SHORT]);
    return meter;
}

static struct meter hope_meter(const struct animation *animation)
{
    const struct match *match = &animation->match;
    const struct forecast *forecast = outlook_of(animation);
    int hope = battle_hope(match);
    struct meter meter = {.pen = pen(hope <= 2 ? INK_BAD : INK_GOOD)};

    if (hope < 0)
        return meter;
    text_format(meter.heading, sizeof meter.heading, _("Hope %d"), hope);
    for (int slot = FIRST_ENEMY; forecast && slot < match->setup.player_count; slot++)
        meter.loss += battle_is_ward(match, slot) && match->tanks[slot].alive &&
                      forecast->harm[slot] >= match->tanks[slot].hp;
    return meter;
}

/* A boss's hull, or else how many enemies are on the field, and how many more are known of. */
static struct meter enemy_meter(const struct animation *animation)
{
    const struct match *match = &animation->match;
    struct meter meter = {.pen = pen(player_style_ink(FIRST_ENEMY))};

    if (match->phase != PHASE_ROUND)
        return meter;
    if (battle_unit(match, FIRST_ENEMY)->most_harm && battle_of(match)->units[FIRST_ENEMY].chief)
        return hull_meter(animation, FIRST_ENEMY);

    struct stop stop = stop_current(match);
    int more =
        battle_of(match)->coming.announced + stop.plan->reserve_count - battle_of(match)->called;

    if (stop.plan->objective != OBJECTIVE_DESTROY && stop.plan->reserve_count > 0)
        text_format(meter.heading, sizeof meter.heading, _("Enemies %d, and ever more"),
                    battle_enemy_count(match));
    else
        text_format(meter.heading, sizeof meter.heading,
                    more > 0 ? _("Enemies %1$d, and %2$d to come") : _("Enemies %1$d"),
                    battle_enemy_count(match), more);
    return meter;
}

/* The columns of a meter whose bar has `bar`. Figures keep their room, so that nothing shifts. */
static int width_of(const struct meter *meter, int bar)
{
    return text_width(meter->heading) + (meter->tank ? bar + text_width("  100 -10") : 0);
}

/* Returns the column after the meter. */
static int draw_meter(struct canvas *canvas, int x, int y, const struct meter *meter, int bar)
{
    const struct tank *tank = meter->tank;

    x = canvas_text(canvas, x, y, meter->pen, meter->heading);
    if (tank) {
        hud_bar(canvas, x + 1, y, bar, tank->hp, tank->full_hp, meter->pen.fg);
        x = canvas_printf(canvas, x + bar + 2, y,
                          pen(tank->hp * 3 <= tank->full_hp ? INK_BAD : INK_TEXT), "%d",
                          max(tank->hp, 0));
    }
    return meter->loss > 0 ? canvas_printf(canvas, x + 1, y, pen_bold(INK_BAD), "-%d", meter->loss)
                           : x;
}

bool battle_bar_is_shown(const struct match *match)
{
    return battle_of(match)->on_site;
}

/* Short of room, the bars shrink, the count of enemies goes, and then circumstances are cut. */
void battle_bar_draw(struct canvas *canvas, struct rect row, const struct animation *animation)
{
    struct meter hull = hull_meter(animation, PLAYER),
                 lasting = circumstances_meter(animation, row.width / 4);
    struct meter hope = hope_meter(animation), enemy = enemy_meter(animation);
    int hope_width = width_of(&hope, 0) + text_width(" -1") + GAP;
    int spare = row.width - 2 - width_of(&hull, 0) - GAP - hope_width;
    int wanted = *lasting.heading ? width_of(&lasting, 0) + GAP : 0;

    if (width_of(&enemy, LEAST_BAR) + LEAST_BAR + (enemy.tank ? 0 : wanted) > spare)
        enemy = (struct meter){0};
    spare -= width_of(&enemy, 0);

    int bar =
        clamp((spare - wanted) / (enemy.tank ? 2 : 1), LEAST_BAR, max(row.width / 7, LEAST_BAR));
    int enemy_at = row.x + row.width - 1 - width_of(&enemy, bar), hope_at = enemy_at - hope_width;
    int x = draw_meter(canvas, row.x + 1, row.y, &hull, bar) + GAP;

    canvas_fit(canvas, x, row.y, hope_at - x - 1, lasting.pen, lasting.heading);
    draw_meter(canvas, hope_at, row.y, &hope, 0);
    draw_meter(canvas, enemy_at, row.y, &enemy, bar);
}
