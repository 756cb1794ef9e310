#include "panels/item_demo.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "sim/mode.h"
#include "sim/tanks/traits.h"
#include "sim/trig.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/*
 * The scene, in cells: a gun on the plain, and a tank on a sandy hill that overhangs a cave. Where
 * the rules have fire, a timber tub of oil stands on a post beside the tank.
 */
enum {
    PLAIN = 440,
    GUN_X = 350,
    HILL_X = 545,
    HILL_HEIGHT = 78,
    HILL_REACH = 150,
    TARGET_X = 532,
    TUB_X = 474,
    TUB_FLOOR = 372,
    VIEW_WIDTH = 330,
    VIEW_X = 490,
    VIEW_BOTTOM = PLAIN + 30,
};

enum { GUNNER, TARGET, LOFT = 620, STURDY_HP = 9999 };

struct item_demo {
    struct rules rules; /* with no conditions of use */
    struct ground ground;
    struct match match;
    struct turn turn;
    struct animation *animation;
    struct display display;
    int shop_item;
};

static bool has_fire(const struct rules *rules)
{
    for (int i = 0; i < rules->action_count; i++)
        if (rules->actions[i].verb == DO_IGNITE)
            return true;
    return false;
}

static void build_tub(struct ground *ground)
{
    enum { REACH = 22, DEPTH = 22, WALL = 5, POST = 3 };

    ground_set_box(ground, TUB_X - POST, TUB_X + POST, TUB_FLOOR, PLAIN, TIMBER);
    ground_set_box(ground, TUB_X - REACH, TUB_X + REACH, TUB_FLOOR - DEPTH, TUB_FLOOR + WALL,
                   TIMBER);
    for (int i = 0; i < 2; i++)
        ground_set_box(ground, TUB_X - REACH + WALL, TUB_X + REACH - WALL, TUB_FLOOR - DEPTH,
                       TUB_FLOOR, i ? OIL : EMPTY);
}

static void paint(struct ground *ground, const struct rules *rules)
{
    static const struct {
        enum material material;
        int depth;
    } strata[] = {{SAND, 0}, {SOIL, 16}, {SCREE, 30}, {ROCK, 40}};

    for (int x = 0; x < GRID_WIDTH; x++) {
        int away = min(abs(x - HILL_X), HILL_REACH), from_cave = x - TARGET_X;
        int top = PLAIN -
                  HILL_HEIGHT * (TRIG_ONE + cosine(away * ANGLE_MAX / HILL_REACH)) / (2 * TRIG_ONE);
        int cave = isqrt(max(40 * 40 - from_cave * from_cave, 0)) * 2 / 5;

        for (int i = 0; i < COUNT_OF(strata); i++)
            ground_set_column(ground, x, top + strata[i].depth, GRID_HEIGHT - 1,
                              strata[i].material);
        ground_set_column(ground, x, GRID_HEIGHT - 10, GRID_HEIGHT - 1, BEDROCK);
        if (cave > 0)
            ground_set_column(ground, x, PLAIN - 8 - cave, PLAIN - 8 + cave, EMPTY);
    }
    if (has_fire(rules))
        build_tub(ground);
    landscape_settle(ground, 0);
}

static void lift_conditions(struct shop_item *shop_item)
{
    shop_item->from_round = shop_item->windup = 0;
}

struct item_demo *item_demo_new(const struct rules *rules)
{
    struct item_demo *demo = xcalloc(1, sizeof *demo);

    demo->rules = *rules;
    demo->rules.max_wind = 0;
    demo->rules.drop_count = demo->rules.on_turn.count = demo->rules.experience.level_count = 0;
    demo->rules.flood.liquid = EMPTY;
    for (int i = 0; i < rules->skill_count; i++) {
        demo->rules.skills[i].condition_count = 0;
        demo->rules.skills[i].phases[SKILL_STARTUP].turns = 0;
    }
    for (int i = 0; i < rules->weapon_count; i++)
        lift_conditions(&demo->rules.weapons[i].shop_item);
    for (int i = 0; i < rules->item_count; i++)
        lift_conditions(&demo->rules.items[i].shop_item);
    paint(&demo->ground, rules);
    demo->animation = animation_new(&(struct player_names){0});
    return demo;
}

void item_demo_free(struct item_demo *demo)
{
    display_free(&demo->display);
    free(demo->animation);
    free(demo);
}

static void set_scene(struct item_demo *demo, int tank_class)
{
    struct match *match = &demo->match;
    struct start start = {.hp = STURDY_HP, .has_class = true, .tank_class = tank_class};

    match->ground = demo->ground;
    match_init_on_ground(match, &(struct setup){.mode = mode_usual(),
                                                .rules = &demo->rules,
                                                .rounds = 1,
                                                .player_count = 2,
                                                .teams = {GUNNER, TARGET},
                                                .starts = {start, start}});
    match_begin_round(match);
    match->active = GUNNER;
    match->players[GUNNER].angle = LOFT;
    for (int slot = GUNNER; slot <= TARGET; slot++) {
        struct player *player = &match->players[slot];
        struct tank *tank = &match->tanks[slot];
        struct point above = {(slot == GUNNER ? GUN_X : TARGET_X) * CELL_UNITS, 0};

        tank->at = tank_reseat(match, above, false);
        memset(player->items, 0, sizeof player->items);
    }
}

/* The power at which the shot's first legs come down nearest to a column. */
static int find_power(struct item_demo *demo, struct command command, int column)
{
    const struct turn *turn = &demo->turn;
    int best = POWER_MAX / 4, least = INT_MAX, harm[MAX_PLAYERS];

    for (command.power = 100; command.power <= POWER_MAX && least > 2; command.power += 8) {
        int sum = 0, count = 0;

        turn_try(&demo->turn, &demo->match, &command, harm);
        for (const struct leg *leg = turn->legs; leg < turn->legs + turn->leg_count; leg++) {
            struct point end = turn->points[leg->first + leg->count - 1];

            if (leg->wave == 0 && (leg == turn->legs || leg->motion == MOTION_FLY) &&
                end.y / CELL_UNITS + TANK_HEIGHT / CELL_UNITS + 2 >=
                    ground_top(&demo->ground, clamp(end.x / CELL_UNITS, 0, GRID_WIDTH - 1))) {
                sum += end.x / CELL_UNITS;
                count++;
            }
        }
        if (count > 0 && abs(sum / count - column) < least) {
            least = abs(sum / count - column);
            best = command.power;
        }
    }
    return best;
}

/* An item is shown in the hands of whichever tank needs it, against the first weapon. */
static void equip(struct item_demo *demo, int index, struct command *command)
{
    enum { SOME_FUEL = 3, DROP = 45 };
    const struct item *item = &demo->rules.items[index];
    struct player *players = demo->match.players;
    struct tank *tanks = demo->match.tanks;

    if (item->use == ITEM_FUEL) {
        players[GUNNER].items[index] = SOME_FUEL;
        command->drive = min(item->cells * SOME_FUEL, (TARGET_X - GUN_X) / 3);
    } else if (item->use == ITEM_BY_ITSELF) {
        players[TARGET].items[index] = 1;
        tanks[TARGET].at.y -= DROP * CELL_UNITS;
    } else if (item->status >= 0) {
        tanks[TARGET].statuses[item->status] = ENDLESS;
    }
}

static void play(struct item_demo *demo, struct command command)
{
    enum { NEAR_MISS = 12 };
    struct match *match = &demo->match;
    struct command plain = command;
    struct recap recap;

    plain.skill = false;
    command.power = find_power(demo, plain, TARGET_X - NEAR_MISS);
    animation_set(demo->animation, match);
    turn_begin(&demo->turn, match, &command);
    while (turn_is_in_motion(&demo->turn))
        turn_advance(&demo->turn, match);
    recap_turn(&recap, &demo->turn, match);
    animation_shoot(demo->animation, &recap, match, false);
}

void item_demo_begin(struct item_demo *demo, int tank_class, int shop_item)
{
    int item = shop_item - demo->rules.weapon_count;
    struct command command = {.angle = LOFT, .weapon = item < 0 ? shop_item : 0};

    demo->shop_item = shop_item;
    set_scene(demo, tank_class);
    demo->match.players[GUNNER].ammo[command.weapon] = 1;
    if (item >= 0)
        equip(demo, item, &command);
    play(demo, command);
}

void item_demo_begin_class(struct item_demo *demo, int tank_class)
{
    enum { SHORT_DRIVE = 16 };
    struct command command = {
        .angle = LOFT, .drive = SHORT_DRIVE, .jumps = {{1, 0}, {1, 0}, {1, 0}}, .skill = true};

    demo->shop_item = 0;
    set_scene(demo, tank_class);
    command.jump_count = tank_trait(&demo->match, GUNNER, TRAIT_JUMPS);
    play(demo, command);
}

bool item_demo_advance(struct item_demo *demo, double milliseconds)
{
    animation_advance(demo->animation, milliseconds);
    return display_moving(demo->animation);
}

void item_demo_finish(struct item_demo *demo)
{
    animation_skip(demo->animation);
    animation_clear_effects(demo->animation);
}

void item_demo_draw(struct item_demo *demo, struct canvas *canvas, struct rect rect)
{
    const struct animation *animation = demo->animation;
    const struct blast *cloud = effects_mushroom(&animation->effects, animation->now);
    double height = cloud ? VIEW_BOTTOM - blast_extent(cloud).low.y : 0;
    double scale =
        fmax((double)VIEW_WIDTH / (rect.width * DOTS_ACROSS), height / (rect.height * DOTS_DOWN));
    struct place middle = {VIEW_X, VIEW_BOTTOM - rect.height * DOTS_DOWN * scale / 2};
    struct viewport viewport = viewport_on(canvas, rect, middle, scale);

    display_draw_through(&demo->display, demo->animation, &viewport);
}

void item_demo_describe(const struct item_demo *demo, char line[NARRATION_SIZE])
{
    const struct turn *turn = &demo->turn;
    int damage = 0, reach = 0, radius = 0;

    *line = '\0';
    if (demo->shop_item >= demo->rules.weapon_count)
        return;
    for (const struct detonation *d = turn->detonations;
         d < turn->detonations + turn->detonation_count; d++) {
        reach = max(reach, d->reach);
        radius = max(radius, d->radius);
        for (int i = 0; i < d->hook.count; i++) {
            const struct hook_action *action = detonation_action(&demo->rules, d, i);

            if (action && action->verb == DO_BLAST)
                damage = max(damage, action->amount);
        }
    }
    if (damage > 0)
        text_format(line, NARRATION_SIZE, _("Damage %1$d, within %2$d m. "), damage,
                    reach / CELL_UNITS);
    if (radius > 0)
        text_append(line, NARRATION_SIZE, _("It changes the ground within %d m."), radius);
}
