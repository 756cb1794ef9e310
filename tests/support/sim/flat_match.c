#include "support/sim/flat_match.h"

#include "base/memory.h"
#include "format/rules/rule_file.h"
#include "modes/last_standing/mode.h"
#include "sim/tanks/object.h"
#include "sim/tanks/promotion.h"
#include "support/test.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

json_t *flat_match_json(const char *text)
{
    char *quoted = xstrdup(text);
    json_error_t error;

    for (char *quote = quoted; (quote = strchr(quote, '\''));)
        *quote = '"';

    json_t *json = json_loads(quoted, 0, &error);
    free(quoted);
    ck_assert_msg(json, "%s in %s", error.text, text);
    return json;
}

struct rules *flat_match_rules(const char *mod)
{
    struct problems problems = {0};
    struct error error;
    json_t *json = flat_match_json(mod);
    struct rules *rules = rule_file_load(json, &problems);
    bool right = problems_finish(&problems, &error);

    json_decref(json);
    ck_assert_msg(right, "%s", error.text);
    return rules;
}

struct flat_match *flat_match_shop(const char *mod, const char *teams, enum material material)
{
    struct flat_match *flat = xcalloc(1, sizeof *flat);
    struct setup setup = {
        .mode = &last_standing_mode, .rounds = MAX_ROUNDS, .player_count = (int)strlen(teams)};

    setup.rules = flat->rules = flat_match_rules(mod);
    flat->rules->max_wind = 0;
    for (int slot = 0; slot < setup.player_count; slot++)
        setup.teams[slot] = teams[slot] - '0';
    for (int x = 0; x < GRID_WIDTH; x++) {
        bool wall = x == 0 || x == GRID_WIDTH - 1;

        ground_set_column(&flat->match.ground, x, FLAT_MATCH_SURFACE, FLAT_MATCH_FLOOR, material);
        ground_set_column(&flat->match.ground, x, wall ? FLAT_MATCH_SURFACE : FLAT_MATCH_FLOOR,
                          GRID_HEIGHT - 1, BEDROCK);
    }
    match_init_on_ground(&flat->match, &setup);
    return flat;
}

struct flat_match *flat_match_new(const char *mod, const char *teams, enum material material)
{
    struct flat_match *flat = flat_match_shop(mod, teams, material);

    match_begin_round(&flat->match);
    for (int slot = 0; teams[slot]; slot++)
        flat_match_place(flat, slot, 100 + 150 * slot);
    return flat;
}

void flat_match_free(struct flat_match *flat)
{
    free(flat->rules);
    free(flat);
}

void flat_match_fill(struct flat_match *flat, int left, int top, int right, int bottom,
                     enum material material)
{
    for (int x = left; x <= right; x++)
        ground_set_column(&flat->match.ground, x, top, bottom, material);
}

void flat_match_place(struct flat_match *flat, int slot, int column)
{
    flat->match.tanks[slot].at =
        (struct point){column * CELL_UNITS, ground_top(&flat->match.ground, column) * CELL_UNITS};
}

static int find_shop_item(const struct flat_match *flat, const char *key)
{
    int shop_item = rules_find_shop_item(flat->rules, key);

    ck_assert_msg(shop_item >= 0, "there is no %s", key);
    return shop_item;
}

void flat_match_give(struct flat_match *flat, int slot, const char *shop_item, int count)
{
    struct player *player = &flat->match.players[slot];
    int index = find_shop_item(flat, shop_item), item = index - flat->rules->weapon_count;

    *(item < 0 ? &player->ammo[index] : &player->items[item]) = count;
}

enum refusal flat_match_refusal(const struct flat_match *flat, int slot, const char *shop_item)
{
    return match_refusal(&flat->match, slot, find_shop_item(flat, shop_item), NULL);
}

void flat_match_play(struct flat_match *flat, struct command command)
{
    ck_assert_int_eq(flat->match.phase, PHASE_ROUND);
    turn_play(&flat->turn, &flat->match, &command);
}

void flat_match_fire(struct flat_match *flat, const char *weapon, int angle, int power)
{
    flat_match_play(
        flat,
        (struct command){.angle = angle, .power = power, .weapon = find_shop_item(flat, weapon)});
}

void flat_match_hit(struct flat_match *flat, const char *weapon, int column)
{
    int x = column * CELL_UNITS, harm[MAX_PLAYERS], best = 0, least_miss = INT_MAX;
    struct command shell = {.angle = x > flat->match.tanks[flat->match.active].at.x ? 700 : 1100};

    for (; shell.power <= POWER_MAX; shell.power += 2) {
        turn_try(&flat->turn, &flat->match, &shell, harm);
        if (flat->turn.detonation_count && abs(flat->turn.detonations[0].at.x - x) < least_miss) {
            least_miss = abs(flat->turn.detonations[0].at.x - x);
            best = shell.power;
        }
    }
    flat_match_fire(flat, weapon, shell.angle, best);
}

void flat_match_pass(struct flat_match *flat, unsigned use)
{
    flat_match_play(flat, (struct command){.angle = 1350, .power = POWER_MAX, .use = use});
}

const struct event *flat_match_event(const struct flat_match *flat, enum event_kind kind, int slot)
{
    for (int i = 0; i < flat->turn.event_count; i++)
        if (flat->turn.events[i].kind == kind && flat->turn.events[i].slot == slot)
            return &flat->turn.events[i];
    return NULL;
}

int flat_match_events(const struct flat_match *flat, enum event_kind kind)
{
    int count = 0;

    for (int i = 0; i < flat->turn.event_count; i++)
        count += flat->turn.events[i].kind == kind;
    return count;
}

int flat_match_cells(const struct flat_match *flat, enum material material)
{
    int count = 0;

    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            count += ground_at(&flat->match.ground, x, y) == material;
    return count;
}

struct flat_match *flat_match_duel(const char *mod, const char *tank_class)
{
    struct flat_match *flat = flat_match_shop(mod, "01", ROCK);

    ck_assert_int_ge(rules_find_class(flat->rules, tank_class), 0);
    class_choose(&flat->match, 0, rules_find_class(flat->rules, tank_class));
    class_choose(&flat->match, 1, 0);
    match_begin_round(&flat->match);
    flat_match_place(flat, 0, 200);
    flat_match_place(flat, 1, 500);
    return flat;
}

struct tank *flat_match_object(struct flat_match *flat, const char *type, int owner, int column)
{
    int index = object_place(&flat->match, rules_find_object(flat->rules, type), owner,
                             (struct point){column * CELL_UNITS, 0});

    ck_assert_int_ne(index, NOBODY);
    return &flat->match.tanks[index];
}

void flat_match_move(struct flat_match *flat, struct command command)
{
    command.angle = 1200;
    command.power = POWER_MAX;
    flat_match_play(flat, command);
}

void assert_mod_refused(json_t *mod, const char *cause)
{
    struct problems problems = {0};
    struct error error;

    ck_assert_ptr_null(rule_file_load(mod, &problems));
    problems_finish(&problems, &error);
    assert_contains(error.text, cause);
    json_decref(mod);
}
