#include "view/showcase.h"

#include "base/memory.h"
#include "base/text.h"
#include "sim/arith.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The scene, in cells: a gun on the plain, and a tank on a sandy hill that overhangs a cave. */
enum {
    PLAIN = 440,
    GUN_X = 350,
    HILL_X = 545,
    HILL_HEIGHT = 78,
    HILL_REACH = 150,
    TARGET_X = 532,
    VIEW_WIDTH = 330,
    VIEW_X = 490,
    VIEW_BOTTOM = PLAIN + 30,
};

enum { GUNNER, TARGET, LOFT = 620, STURDY_HP = 9999 };

struct showcase {
    struct rules rules; /* with no conditions of use */
    struct ground ground;
    struct match match;
    struct turn turn;
    struct stage *stage;
    struct display display;
    int ware;
};

static void paint(struct ground *ground)
{
    static const struct {
        enum material material;
        int depth;
    } strata[] = {{SAND, 0}, {SOIL, 16}, {SCREE, 30}, {ROCK, 40}};
    struct settling settling;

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
    landscape_settle(ground, 0, &settling);
}

static void lift_conditions(struct ware *ware)
{
    ware->from_round = ware->windup = 0;
}

struct showcase *showcase_new(const struct rules *rules)
{
    struct showcase *showcase = xcalloc(1, sizeof *showcase);

    showcase->rules = *rules;
    showcase->rules.max_wind = 0;
    showcase->rules.full_hp = STURDY_HP;
    for (int i = 0; i < rules->weapon_count; i++)
        lift_conditions(&showcase->rules.weapons[i].ware);
    for (int i = 0; i < rules->item_count; i++)
        lift_conditions(&showcase->rules.items[i].ware);
    paint(&showcase->ground);
    showcase->stage = stage_new(&(struct cast){0});
    return showcase;
}

void showcase_free(struct showcase *showcase)
{
    display_free(&showcase->display);
    free(showcase->stage);
    free(showcase);
}

static void set_scene(struct showcase *showcase)
{
    struct match *match = &showcase->match;

    match->ground = showcase->ground;
    match_init_on_ground(match, &(struct setup){.rules = &showcase->rules,
                                                .rounds = 1,
                                                .player_count = 2,
                                                .teams = {GUNNER, TARGET}});
    match_begin_round(match);
    for (int slot = GUNNER; slot <= TARGET; slot++) {
        struct player *player = &match->players[slot];
        struct point above = {(slot == GUNNER ? GUN_X : TARGET_X) * CELL_UNITS, 0};

        player->at = tank_reseat(match, above, false);
        memset(player->items, 0, sizeof player->items);
    }
}

/* The power at which the shot's first legs come down nearest to a column. */
static int find_power(struct showcase *showcase, struct command command, int column)
{
    const struct turn *turn = &showcase->turn;
    int best = POWER_MAX / 4, least = INT_MAX, harm[MAX_PLAYERS];

    for (command.power = 100; command.power <= POWER_MAX && least > 2; command.power += 8) {
        int sum = 0, count = 0;

        turn_try(&showcase->turn, &showcase->match, &command, harm);
        for (const struct leg *leg = turn->legs; leg < turn->legs + turn->leg_count; leg++) {
            struct point end = turn->points[leg->first + leg->count - 1];

            if (leg->wave == 0 && (leg == turn->legs || leg->motion == MOTION_FLY) &&
                end.y / CELL_UNITS + TANK_HEIGHT / CELL_UNITS + 2 >=
                    ground_top(&showcase->ground, clamp(end.x / CELL_UNITS, 0, GRID_WIDTH - 1))) {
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
static void equip(struct showcase *showcase, int index, struct command *command)
{
    enum { SOME_FUEL = 3, DROP = 45 };
    const struct item *item = &showcase->rules.items[index];
    struct player *players = showcase->match.players;

    if (item->use == ITEM_FUEL) {
        players[GUNNER].items[index] = SOME_FUEL;
        command->drive = min(item->cells * SOME_FUEL, (TARGET_X - GUN_X) / 3);
    } else if (item->use == ITEM_BY_ITSELF) {
        players[TARGET].items[index] = 1;
        players[TARGET].at.y -= DROP * CELL_UNITS;
    } else if (item->status >= 0) {
        players[TARGET].statuses[item->status] = ENDLESS;
    }
}

void showcase_begin(struct showcase *showcase, int ware)
{
    enum { NEAR_MISS = 12 };
    struct match *match = &showcase->match;
    int item = ware - showcase->rules.weapon_count;
    struct command command = {.angle = LOFT, .weapon = item < 0 ? ware : 0};
    struct recap recap;

    showcase->ware = ware;
    set_scene(showcase);
    match->players[GUNNER].ammo[command.weapon] = 1;
    match->players[GUNNER].angle = LOFT;
    if (item >= 0)
        equip(showcase, item, &command);
    command.power = find_power(showcase, command, TARGET_X - NEAR_MISS);
    stage_set(showcase->stage, match);

    turn_begin(&showcase->turn, match, &command);
    while (showcase->turn.stage < TURN_CLOSING)
        turn_advance(&showcase->turn, match);
    recap_turn(&recap, &showcase->turn, match);
    stage_shoot(showcase->stage, &recap, match, false);
}

bool showcase_advance(struct showcase *showcase, double milliseconds)
{
    stage_advance(showcase->stage, milliseconds);
    return display_moving(showcase->stage);
}

void showcase_finish(struct showcase *showcase)
{
    stage_skip(showcase->stage);
    stage_calm(showcase->stage);
}

void showcase_draw(struct showcase *showcase, struct canvas *canvas, struct rect rect)
{
    const struct stage *stage = showcase->stage;
    const struct blast *cloud = effects_mushroom(&stage->effects, stage->now);
    double height = cloud ? VIEW_BOTTOM - blast_extent(cloud).low.y : 0;
    double scale =
        fmax((double)VIEW_WIDTH / (rect.width * DOTS_ACROSS), height / (rect.height * DOTS_DOWN));
    struct place middle = {VIEW_X, VIEW_BOTTOM - rect.height * DOTS_DOWN * scale / 2};
    struct lens lens = lens_on(canvas, rect, middle, scale);

    display_draw_through(&showcase->display, showcase->stage, &lens);
}

void showcase_describe(const struct showcase *showcase, char line[STORY_SIZE])
{
    const struct turn *turn = &showcase->turn;
    int damage = 0, reach = 0, radius = 0;

    *line = '\0';
    if (showcase->ware >= showcase->rules.weapon_count)
        return;
    for (const struct detonation *d = turn->detonations;
         d < turn->detonations + turn->detonation_count; d++) {
        reach = max(reach, d->reach);
        radius = max(radius, d->radius);
        for (int i = d->hook.first; i < d->hook.first + d->hook.count; i++)
            if (showcase->rules.actions[i].verb == DO_BLAST)
                damage = max(damage, showcase->rules.actions[i].damage);
    }
    if (damage > 0)
        text_format(line, STORY_SIZE, "Damage %d, reach %d px. ", damage, reach / PIXEL_UNITS);
    if (radius > 0)
        text_append(line, STORY_SIZE, "Radius %d px.", radius * CELL_UNITS / PIXEL_UNITS);
}
