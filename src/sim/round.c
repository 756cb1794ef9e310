#include "sim/round.h"

#include "base/arith.h"
#include "base/hash.h"
#include "landscape/road.h"
#include "landscape/spawn.h"
#include "landscape/structures/relief.h"
#include "sim/deal.h"
#include "sim/field/drops.h"
#include "sim/field/flood.h"
#include "sim/mode.h"
#include "sim/results/score.h"
#include "sim/tanks/placing.h"
#include "sim/teams.h"

#include <string.h>

enum { MAP_SALT = 0x3A95 };
enum { WIND_SALT = 0x5715, WIND_ODDS = 20, WIND_CHANGES = 4 };

static int draw_wind(const struct match *match, int turn)
{
    const struct map *map = match->setup.map;
    int most = match->setup.rules->max_wind;

    if (match->setup.mode->holds_wind && match->setup.mode->holds_wind(match))
        return match->wind;
    if (map && map->steady_wind)
        return clamp(map->wind, -most, most);
    int roll = (int)(chance(match->setup.map_seed ^ WIND_SALT, turn, match->wind, 0) % WIND_ODDS);
    int change = (roll >= WIND_ODDS - WIND_CHANGES) - (roll < WIND_CHANGES);

    return clamp(match->wind + change, -most, most);
}

int match_next_wind(const struct match *match)
{
    return draw_wind(match, match->turn + 2);
}

int match_turn_cap(const struct match *match)
{
    int firsts[MAX_PLAYERS], cap = match->setup.rules->turn_cap;

    return cap - cap % teams_list(match, firsts);
}

static void pass_turn(struct match *match, int slot)
{
    match->active = slot;
    match->wind = draw_wind(match, match->turn + 1);
}

static void place_in_rotation(struct match *match, int past_rounds)
{
    int count = match->setup.player_count;

    spawn_points(&match->ground, match->setup.map_seed, count, match->spawns);
    for (int slot = 0; slot < count; slot++)
        place_tank(match, slot, (struct spot){match->spawns[(slot + past_rounds) % count], ON_TOP});
}

static uint32_t map_seed_after(const struct match *match, int past_rounds)
{
    return past_rounds > 0 && match->setup.rules->new_map
               ? chance(match->setup.map_seed, past_rounds, MAP_SALT, 0)
               : match->setup.map_seed;
}

/* Fills in a place for each player to start in, from left to right. */
static void choose_starts(const struct match *match, uint32_t seed, struct spot starts[MAX_SEATS])
{
    int count = match->setup.player_count, columns[MAX_SEATS], rows[MAX_SEATS];
    bool safe = match->setup.rules->safe_starts &&
                spawn_points_safe(&match->ground, seed, count, columns, rows);

    if (!safe)
        spawn_points_apart(&match->ground, seed, count, columns);
    for (int i = 0; i < count; i++)
        starts[i] = (struct spot){columns[i], safe ? rows[i] - 1 : ON_TOP};
}

bool round_layout(const struct match *match, struct layout *layout)
{
    const struct setup *setup = &match->setup;
    /* A mode that sets its own field, or lays a road, fights every round on the first seed. */
    bool own_field = setup->mode->set_field || match->has_road;

    if (!setup->landscape || !setup->landscape->relief ||
        (match->round > 1 && !own_field && !setup->rules->new_map))
        return false;
    layout_plan(layout, setup->landscape, &setup->rules->structures,
                own_field ? setup->map_seed : map_seed_after(match, match->round - 1));
    if (match->has_road)
        layout_add_road(layout);
    return layout->knoll_count > 0;
}

void round_lay_road(struct match *match)
{
    struct layout layout;

    match->has_road = true;
    if (!round_layout(match, &layout)) {
        road_lay(&match->ground);
        return;
    }
    landscape_build_layout(match->setup.landscape->relief, &layout, &match->ground,
                           match->setup.rules->ground.neck);
    rules_govern_ground(match->setup.rules, &match->ground);
}

bool round_suggested_starts(const struct match *match, struct spot starts[MAX_SEATS])
{
    struct layout layout;

    return round_layout(match, &layout) &&
           layout_starts(&layout, match->setup.player_count, starts);
}

/* From left to right, team by team. The seed and the round say which team is leftmost. */
static void place_by_sides(struct match *match, int past_rounds)
{
    int firsts[MAX_PLAYERS], teams = teams_list(match, firsts), placed = 0;
    uint32_t seed = map_seed_after(match, past_rounds);
    struct spot starts[MAX_SEATS] = {0};

    if (!round_suggested_starts(match, starts))
        choose_starts(match, seed, starts);
    for (int i = 0; i < match->setup.player_count; i++)
        match->spawns[i] = starts[i].x;
    shuffle(firsts, teams, seed, past_rounds, MAP_SALT);
    for (int i = 0; i < teams; i++)
        for (int slot = 0; slot < match->setup.player_count; slot++)
            if (match_allied(match, slot, firsts[i]))
                place_tank(match, slot, starts[placed++]);
}

/* Players take the map's spawns in order, and each round from the next one. */
static void place_as_mapped(struct match *match, int past_rounds)
{
    int count = match->setup.player_count;

    for (int slot = 0; slot < count; slot++) {
        struct spot spot = match->setup.map->spawns[(slot + past_rounds) % count].at;

        match->spawns[slot] = spot.x;
        place_tank(match, slot, spot);
    }
}

void match_coming_ground(const struct match *match, struct ground *ground)
{
    const struct rules *rules = match->setup.rules;

    if (match->round > 0 && rules->new_map)
        setup_make_ground(&match->setup, map_seed_after(match, match->round), ground);
    else if (ground != &match->ground)
        *ground = match->ground;
}

static void give_opening_status(struct match *match)
{
    const struct rules *rules = match->setup.rules;
    int status = rules->opening_status;

    for (int slot = 0; status >= 0 && !match->setup.mode->bare && slot < match->setup.player_count;
         slot++)
        match->tanks[slot].statuses[status] = rules->statuses[status].turns;
}

static void set_usual_field(struct match *match, int past_rounds)
{
    memset(match->tanks, 0, sizeof match->tanks);
    if (match->setup.map && match->setup.map->spawn_count >= match->setup.player_count)
        place_as_mapped(match, past_rounds);
    else if (match->setup.rules->spawns_apart || match->setup.rules->safe_starts)
        place_by_sides(match, past_rounds);
    else
        place_in_rotation(match, past_rounds);
}

void match_begin_round(struct match *match)
{
    const struct mode *mode = match->setup.mode;

    if (!mode->set_field)
        match_coming_ground(match, &match->ground);
    match->round++;
    match->phase = PHASE_ROUND;
    match->round_turn = 0;
    match->left_shop = 0;
    match->classes_fixed = true;
    match->flood = flood_of_rules(match);
    match->flood_row = GRID_HEIGHT;
    match->lighters = (struct lighters){0};
    match->flag_count = 0;
    match->has_road = false;
    match->setup.player_count = match->seat_count;

    memset(match->rangings, 0, sizeof match->rangings);
    deal_round(match);
    if (mode->set_field)
        mode->set_field(match);
    else
        set_usual_field(match, match->round - 1);
    give_opening_status(match);
    pass_turn(match, mode->open_round(match));

    struct layout layout;

    drops_begin_round(match, round_layout(match, &layout) ? &layout : NULL);
}

enum ending round_close_turn(struct match *match)
{
    const struct mode *mode = match->setup.mode;
    struct round_result result = mode->judge(match);

    if (result.ending == ENDING_NONE) {
        pass_turn(match, mode->next_player(match));
        return ENDING_NONE;
    }
    match->result = result;
    mode->score(match);
    match->mine_count = 0;
    match->phase = score_is_final(match) ? PHASE_OVER : PHASE_SHOP;
    return result.ending;
}

bool round_may_forfeit(const struct match *match, unsigned slots)
{
    return match->setup.mode->competitive && match->setup.player_count == 2 &&
           (slots == 1u << 0 || slots == 1u << 1);
}

enum ending round_forfeit(struct match *match, unsigned slots)
{
    int winner = slots & 1, loser = !winner;

    match->result = (struct round_result){ENDING_LAST, winner, .turns = match->round_turn};
    match->setup.mode->score(match);
    match->players[loser].score = match->result.rewards[loser].score = 0;
    match->phase = PHASE_OVER;
    return ENDING_LAST;
}
