#include "yard.h"

#include "base/memory.h"
#include "format/rulebook.h"
#include "sim/arith.h"
#include "test.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

json_t *yard_json(const char *text)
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

struct rules *yard_rules(const char *mod)
{
    struct problems problems = {0};
    struct error error;
    json_t *json = yard_json(mod);
    struct rules *rules = rulebook_load(json, &problems);
    bool right = problems_finish(&problems, &error);

    json_decref(json);
    ck_assert_msg(right, "%s", error.text);
    return rules;
}

struct yard *yard_shop(const char *mod, const char *teams, enum material material)
{
    struct yard *yard = xcalloc(1, sizeof *yard);
    struct setup setup = {.rounds = MAX_ROUNDS, .player_count = (int)strlen(teams)};

    setup.rules = yard->rules = yard_rules(mod);
    yard->rules->max_wind = 0;
    for (int slot = 0; slot < setup.player_count; slot++)
        setup.teams[slot] = teams[slot] - '0';
    for (int x = 0; x < GRID_WIDTH; x++) {
        bool wall = x == 0 || x == GRID_WIDTH - 1;

        ground_set_column(&yard->match.ground, x, YARD_SURFACE, YARD_FLOOR, material);
        ground_set_column(&yard->match.ground, x, wall ? YARD_SURFACE : YARD_FLOOR, GRID_HEIGHT - 1,
                          BEDROCK);
    }
    match_init_on_ground(&yard->match, &setup);
    return yard;
}

struct yard *yard_new(const char *mod, const char *teams, enum material material)
{
    struct yard *yard = yard_shop(mod, teams, material);

    match_begin_round(&yard->match);
    for (int slot = 0; teams[slot]; slot++)
        yard_place(yard, slot, 100 + 150 * slot);
    return yard;
}

void yard_free(struct yard *yard)
{
    free(yard->rules);
    free(yard);
}

void yard_fill(struct yard *yard, int left, int top, int right, int bottom, enum material material)
{
    for (int x = left; x <= right; x++)
        ground_set_column(&yard->match.ground, x, top, bottom, material);
}

void yard_place(struct yard *yard, int slot, int column)
{
    yard->match.players[slot].at =
        (struct point){column * CELL_UNITS, ground_top(&yard->match.ground, column) * CELL_UNITS};
}

static int find_ware(const struct yard *yard, const char *key)
{
    int ware = rules_find_ware(yard->rules, key);

    ck_assert_msg(ware >= 0, "there is no %s", key);
    return ware;
}

void yard_give(struct yard *yard, int slot, const char *ware, int count)
{
    struct player *player = &yard->match.players[slot];
    int index = find_ware(yard, ware), item = index - yard->rules->weapon_count;

    *(item < 0 ? &player->ammo[index] : &player->items[item]) = count;
}

enum refusal yard_refusal(const struct yard *yard, int slot, const char *ware)
{
    return match_refusal(&yard->match, slot, find_ware(yard, ware), NULL);
}

void yard_play(struct yard *yard, struct command command)
{
    ck_assert_int_eq(yard->match.phase, PHASE_ROUND);
    turn_play(&yard->turn, &yard->match, &command);
}

void yard_fire(struct yard *yard, const char *weapon, int angle, int power)
{
    yard_play(yard, (struct command){angle, power, find_ware(yard, weapon), 0, 0});
}

void yard_hit(struct yard *yard, const char *weapon, int column)
{
    int x = column * CELL_UNITS, harm[MAX_PLAYERS], best = 0, least_miss = INT_MAX;
    struct command shell = {.angle = x > yard->match.players[yard->match.active].at.x ? 700 : 1100};

    for (; shell.power <= POWER_MAX; shell.power += 2) {
        turn_try(&yard->turn, &yard->match, &shell, harm);
        if (yard->turn.detonation_count && abs(yard->turn.detonations[0].at.x - x) < least_miss) {
            least_miss = abs(yard->turn.detonations[0].at.x - x);
            best = shell.power;
        }
    }
    yard_fire(yard, weapon, shell.angle, best);
}

void yard_pass(struct yard *yard, unsigned use)
{
    yard_play(yard, (struct command){.angle = 1350, .power = POWER_MAX, .use = use});
}

const struct event *yard_event(const struct yard *yard, enum event_kind kind, int slot)
{
    for (int i = 0; i < yard->turn.event_count; i++)
        if (yard->turn.events[i].kind == kind && yard->turn.events[i].slot == slot)
            return &yard->turn.events[i];
    return NULL;
}

int yard_events(const struct yard *yard, enum event_kind kind)
{
    int count = 0;

    for (int i = 0; i < yard->turn.event_count; i++)
        count += yard->turn.events[i].kind == kind;
    return count;
}

int yard_cells(const struct yard *yard, enum material material)
{
    int count = 0;

    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            count += ground_at(&yard->match.ground, x, y) == material;
    return count;
}
