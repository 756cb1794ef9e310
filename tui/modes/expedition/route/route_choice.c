/* The choice of the next stop, on a map of the region's route. */
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "modes/expedition/narration_battle.h"
#include "modes/expedition/narration_run.h"
#include "modes/expedition/route/route_map.h"
#include "modes/expedition/route/route_screens.h"
#include "modes/expedition/route/run_visit.h"
#include "modes/expedition/sim/battle/battlefield.h"
#include "modes/expedition/sim/choices.h"
#include "panels/map_preview.h"
#include "sim/tanks/traits.h"
#include "view/player_style.h"

#include <string.h>

struct route_choice {
    struct visit visit;
    struct stop stop;   /* the stop under the cursor */
    struct rect map;    /* where the route was last drawn */
    struct match field; /* the battle at `stop`, as it would begin */
};

static void look_at(struct route_choice *choice, int step, int row)
{
    const struct match *match = run_visit_match(&choice->visit);

    choice->stop = stop_at(match, step, clamp(row, 0, stops_at_step(match, step) - 1));
    if (choice->stop.encounter)
        return;
    choice->field = *match;
    battlefield_preview(&choice->field, step, choice->stop.row);
}

static bool can_go(const struct route_choice *choice)
{
    return choice->stop.step == expedition_of(run_visit_match(&choice->visit))->stop_count &&
           choice_is_offered(run_visit_match(&choice->visit), choice->stop.row);
}

static void go(struct route_choice *choice)
{
    if (can_go(choice))
        run_visit_choose(&choice->visit, choice->stop.row);
    else
        app_notify(choice->visit.screen.app, _("No way leads there from where you are."));
}

/* A click looks at a stop, and a second one goes there. */
static void click(struct route_choice *choice, const struct key *key)
{
    const struct match *match = run_visit_match(&choice->visit);
    int first, count = route_map_page(match, choice->stop.step, &first);

    for (int step = max(expedition_of(match)->stop_count, first); step < first + count; step++) {
        for (int row = 0; row < stops_at_step(match, step); row++) {
            if (!rect_has(route_map_place(choice->map, match, step, row), key->x, key->y))
                continue;
            if (step == choice->stop.step && row == choice->stop.row)
                go(choice);
            else
                look_at(choice, step, row);
            return;
        }
    }
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct route_choice *choice = (struct route_choice *)screen;
    const struct match *match = run_visit_match(&choice->visit);
    int first, count = stops_region(match, choice->stop.step, &first)->step_count;
    int across = (action == ACTION_RIGHT) - (action == ACTION_LEFT),
        down = (action == ACTION_DOWN) - (action == ACTION_UP);

    if (run_visit_key(&choice->visit, action))
        return;
    if (key->code == K_MOUSE && key->motion == KEY_PRESSED)
        click(choice, key);
    else if (action == ACTION_CHOOSE)
        go(choice);
    else if (across || down)
        look_at(
            choice,
            clamp(choice->stop.step + across, expedition_of(match)->stop_count, first + count - 1),
            choice->stop.row + down);
}

/* The blurb of the enemy in a slot, or nothing if a later slot has one of the same kind. */
static const char *enemy_blurb(const struct route_choice *choice, int slot)
{
    for (int later = slot + 1; later < choice->field.setup.player_count; later++)
        if (battle_unit(&choice->field, later) == battle_unit(&choice->field, slot))
            return "";
    return D_(battle_unit(&choice->field, slot)->blurb);
}

static void draw_enemy(const struct route_choice *choice, struct canvas *canvas, struct rect *room,
                       int slot, bool explained)
{
    const struct match *field = &choice->field;
    const struct enemy *enemy = stop_enemy(field->setup.rules, &choice->stop, slot);
    const struct kit *kit = &tank_class(field, slot)->kit;
    const char *kind = D_(enemy->named ? kit->title : enemy->title);
    char name[PLAYER_NAME_SIZE], line[NARRATION_SIZE];

    narration_enemy_name(name, field->setup.rules, &choice->stop, slot);
    text_format(line, sizeof line,
                strcmp(name, kind) == 0 ? _("%1$s %3$s, %2$d hull")
                                        : _("%1$s %4$s: %3$s, %2$d hull"),
                player_style_shape(slot), field->tanks[slot].hp, kind, name);
    if (enemy->object >= 0)
        text_append(line, sizeof line, ", %s",
                    D_(field->setup.rules->objects[enemy->object].kit.title));
    prose_write(canvas, room, pen(player_style_ink(slot)), line);
    if (explained)
        prose_write(canvas, room, pen(INK_DIM), enemy_blurb(choice, slot));
}

static void draw_battle(const struct route_choice *choice, struct canvas *canvas, struct rect area)
{
    const struct stop *stop = &choice->stop;
    struct rect frame = {area.x, area.y, area.width / 2, min(area.height, area.width / 6 + 2)};
    struct rect room = {frame.x + frame.width + 2, area.y, area.width - frame.width - 2,
                        area.height};
    char line[NARRATION_SIZE], reward[NARRATION_SIZE];

    map_preview_draw(canvas, frame, &choice->field,
                     stop->kind == STOP_HARD ? _("A hard battle") : NULL);
    narration_objective(line, choice->field.setup.rules, stop, stop->plan->turns);
    prose_write(canvas, &room, pen_bold(INK_STRONG), line);
    narration_bonus(reward, choice->field.setup.rules, stop);
    text_format(line, sizeof line, _("Bonus: %s"), reward);
    if (*reward)
        prose_write(canvas, &room, pen(INK_TEXT), line);
    narration_reward(reward, run_visit_match(&choice->visit), stop);
    text_format(line, sizeof line, _("Reward: %s."), reward);
    prose_write(canvas, &room, pen(INK_ACCENT), line);
    if (stop->gold > 0 && expedition_rules(choice->field.setup.rules)->ward_share > 0)
        prose_write(canvas, &room, pen(INK_DIM), _("Harm to what you guard costs gold."));
    for (int from = 0; from < stop->step; from++)
        if (stops_omen(run_visit_match(&choice->visit), from, stop->step))
            prose_write(canvas, &room, pen(INK_HUE + HUE_ICE - 1),
                        D_(stops_omen(run_visit_match(&choice->visit), from, stop->step)->blurb));
    prose_write(canvas, &room, pen(INK_TEXT), " ");

    int enemies = stop_lineup(choice->field.setup.rules, stop).enemy_count, needed = 0;
    for (int slot = 1; slot <= enemies; slot++)
        needed += 1 + prose_height(enemy_blurb(choice, slot), room.width);

    bool explained = room.height >= needed;
    for (int slot = 1; slot <= enemies; slot++)
        draw_enemy(choice, canvas, &room, slot, explained);
}

static void draw_encounter(const struct route_choice *choice, struct canvas *canvas,
                           struct rect area)
{
    const struct match *match = run_visit_match(&choice->visit);
    const struct encounter *encounter = choice->stop.encounter;
    struct options options = offers_answers(match, &choice->stop);
    struct rect room = {area.x + 2, area.y + 1, area.width - 4, area.height - 2};
    char title[NARRATION_SIZE], terms[NARRATION_SIZE], text[MAX_ANSWERS * NARRATION_SIZE] = "";

    prose_write(canvas, &room, pen(INK_TEXT), D_(encounter->story));
    prose_write(canvas, &room, pen(INK_TEXT), " ");
    for (int i = 0; i < options.count; i++) {
        narration_option_title(title, match->setup.rules, &options.of[i]);
        narration_terms(terms, match->setup.rules, &options.of[i]);
        if (encounter->stays_open) {
            text_append(text, sizeof text, "%s%s (%d)", i > 0 ? ", " : "", title,
                        -options.of[i].gold);
            continue;
        }
        text_format(text, sizeof text, *terms ? "%s: %s" : "%s", title, terms);
        prose_write(canvas, &room, pen(INK_ACCENT), text);
    }
    if (encounter->stays_open)
        prose_write(canvas, &room, pen(INK_ACCENT), text);
    area.height -= max(room.height, 0);
    canvas_frame(canvas, area, pen(INK_FAINT), D_(encounter->title));
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("go there")},
                                        {ACTION_UP, ACTION_DOWN, N_("choose")},
                                        {ACTION_LEFT, ACTION_RIGHT, N_("look ahead")}};
    struct route_choice *choice = (struct route_choice *)screen;
    struct rect area =
        run_visit_draw(&choice->visit, canvas, choice->stop.region, hints + !can_go(choice),
                       COUNT_OF(hints) - !can_go(choice), now);
    int below = ROUTE_MAP_ROWS + 2;

    canvas_centre(canvas, area, pen(INK_DIM), D_(choice->stop.region->blurb));
    choice->map = (struct rect){area.x, area.y + 1, area.width, ROUTE_MAP_ROWS};
    route_map_draw(canvas, choice->map, run_visit_match(&choice->visit), &choice->stop);
    (choice->stop.encounter ? draw_encounter : draw_battle)(
        choice, canvas, (struct rect){area.x, area.y + below, area.width, area.height - below});
}

void route_choice_open(struct battle *battle)
{
    static const struct screen_ops ops = {.key = key, .draw = draw, .close = visit_close};
    struct route_choice *choice = run_visit_open(battle, &ops, sizeof *choice);
    const struct expedition *run = expedition_of(run_visit_match(&choice->visit));

    choice->visit.screen.help =
        N_("You have one life. Hull, ammunition, gold and upgrades carry on from stop to stop. "
           "A battle that you cannot win in time ends with no reward. Hard battles, marked !, pay "
           "rare upgrades.");
    look_at(choice, run->stop_count,
            run->stop_count > 0 ? run->stops[run->stop_count - 1].row : STOP_ROWS / 2);
}
