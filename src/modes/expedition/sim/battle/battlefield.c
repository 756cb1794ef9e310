#include "modes/expedition/sim/battle/battlefield.h"

#include "base/arith.h"
#include "base/hash.h"
#include "modes/expedition/sim/battle/muster.h"
#include "modes/expedition/sim/battle/open_field.h"
#include "modes/expedition/sim/battle/site.h"
#include "sim/field/drops.h"
#include "sim/field/flag.h"
#include "sim/tanks/object.h"
#include "sim/tanks/placing.h"
#include "sim/tanks/tank.h"
#include "sim/trig.h"

#include <string.h>

enum { POST_SALT = 0xE660, WIND_SALT };

/* In cells. */
enum { FLAG_RADIUS = 54, UNDER_ROOF = 30, FLOOD_RISE = 8, FLOOD_DEPTH = 20 };

enum { FLOOD_WARNING = 4 /* turns */ };

/* Stands a tank at the post `index` of a list or, if that is taken or missing, near one. */
static void place_at_post(struct match *match, int slot, const struct posts *posts, int index)
{
    if (index < posts->count)
        place_tank(match, slot, posts->at[index]);
    else
        place_tank_near(match, slot, posts->at[index % posts->count]);
}

/* The posts of enemies, in the order in which the seed has them taken. */
static struct posts shuffle_posts(const struct posts *posts, uint32_t seed)
{
    struct posts shuffled = {.count = posts->count};

    for (int i = 0; i < posts->count; i++)
        shuffled.at[i] = posts->at[stops_deal(seed, POST_SALT, 0, posts->count, i)];
    return shuffled;
}

static void place_on_site(struct match *match, const struct built_site *built,
                          const struct lineup *lineup)
{
    struct battle_state *battle = battle_to_change(match);
    const struct posts *posts = built->posts;
    struct posts gates = shuffle_posts(&posts[ROLE_ENEMY], match->setup.map_seed);
    int chiefs = min(lineup->chief_count, posts[ROLE_CHIEF].count);

    place_at_post(match, PLAYER, &posts[ROLE_PLAYER], 0);
    for (int i = 0; i < lineup->ward_count; i++)
        place_at_post(match, FIRST_ENEMY + lineup->enemy_count + i, &posts[ROLE_WARD], i);
    for (int i = 0; i < lineup->enemy_count; i++)
        place_at_post(match, FIRST_ENEMY + i, i < chiefs ? &posts[ROLE_CHIEF] : &gates,
                      i < chiefs ? i : i - chiefs);
    battle->gate_count = min(gates.count, MAX_GATES);
    for (int i = 0; i < battle->gate_count; i++)
        battle->gates[i] = gates.at[(lineup->enemy_count - chiefs + i) % gates.count];
}

static void set_site(struct match *match, const struct stop *stop, const struct lineup *lineup)
{
    const struct rules *rules = match->setup.rules;
    const struct battle_rules *content = battle_rules(rules);
    const struct theatre *theatre = &stop->region->theatre;
    int prize = lineup->goal >= 0 ? content->goals[lineup->goal].object : -1;
    struct built_site built;

    match->setup.map = NULL;
    match->setup.landscape = NULL;
    match->wind = (int)(chance(stop->seed, 0, WIND_SALT, 0) % (uint32_t)(rules->max_wind + 1)) -
                  rules->max_wind / 2;
    site_lay_out(&built, rules, theatre, &content->sites[stop->plan->site], stop->seed);
    site_make_ground(&built, rules, theatre, &match->ground);
    place_on_site(match, &built, lineup);
    drops_place_held(match, &built.layout);
    battle_to_change(match)->sky_row = built.layout.ceiling ? built.layout.ceiling + UNDER_ROOF : 0;
    if (objective_has_flag(stop->plan->objective))
        flag_plant(match,
                   &(struct flag_site){.at = built.posts[ROLE_FLAG].at[0], .radius = FLAG_RADIUS});
    if (prize >= 0 && built.posts[ROLE_PRIZE].count > 0) {
        struct spot at = shuffle_posts(&built.posts[ROLE_PRIZE], stop->seed).at[0];

        object_place(match, prize, NOBODY, (struct point){at.x * CELL_UNITS, at.y * CELL_UNITS});
    }
}

static void give_status(struct match *match, int status, int turns)
{
    match->tanks[PLAYER].statuses[status] = (int8_t)turns;
}

/* Does what the plan and the twists ask for the player and for the whole field. */
static void follow_twists(struct match *match, const struct stop *stop)
{
    struct point at = match->tanks[PLAYER].at;
    int flood = stop_twist(stop).flood;

    for (int i = 0; i < stop->twist_count; i++) {
        const struct twist *twist = stop->twists[i];

        if (twist->status >= 0) {
            give_status(match, twist->status, match->setup.rules->statuses[twist->status].turns);
            match->tanks[PLAYER].givers[twist->status] = NO_BLAME;
        }
        muster_object(match, twist->own_object, PLAYER, PLAYER, at.x < MAP_UNITS / 2 ? 1 : -1);
    }
    if (stop->plan->status >= 0)
        give_status(match, stop->plan->status, ENDLESS);
    if (flood)
        match->flood = (struct flood){stop->region->theatre.liquid, 2 * flood, FLOOD_WARNING,
                                      FLOOD_RISE, max(at.y / CELL_UNITS - FLOOD_DEPTH, 1)};
}

static void enlist(struct match *match, const struct stop *stop, const struct lineup *lineup)
{
    match->setup.player_count = FIRST_ENEMY + lineup->enemy_count + lineup->ward_count;
    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++) {
        int team = slot <= lineup->enemy_count ? ENEMY_TEAM : PLAYER_TEAM;

        match->setup.starts[slot] = muster_start(match, stop, lineup->kinds[slot], team);
        match->setup.teams[slot] = team;
        match_init_player(match, slot);
    }
}

void battlefield_set(struct match *match)
{
    struct stop stop = stop_current(match);
    struct lineup lineup = stop_lineup(match->setup.rules, &stop);
    struct battle_state *battle = battle_to_change(match);
    int hp = match->tanks[PLAYER].hp;

    *battle = (struct battle_state){
        .convoy =
            stop.plan->objective == OBJECTIVE_ESCORT ? FIRST_ENEMY + lineup.enemy_count : NOBODY,
        .on_site = stop.plan->site >= 0,
        .next_call = stop.plan->every - stop_twist(&stop).sooner,
        .goal = lineup.goal,
    };
    match->setup.map_seed = stop.seed;
    memset(match->tanks, 0, sizeof match->tanks);
    enlist(match, &stop, &lineup);
    (battle->on_site ? set_site : open_field_set)(match, &stop, &lineup);
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        int x = match->tanks[slot].at.x;

        match->spawns[slot] = x / CELL_UNITS;
        match->players[slot].angle = x < MAP_UNITS / 2 ? ANGLE_MAX / 4 : ANGLE_MAX * 3 / 4;
        if (slot == PLAYER)
            continue;
        muster_finish(match, &stop, slot, lineup.kinds[slot]);
        battle->units[slot].chief = slot <= lineup.chief_count;
    }
    match->tanks[PLAYER].hp = min(hp, match->tanks[PLAYER].full_hp);
    follow_twists(match, &stop);
}

void battlefield_preview(struct match *copy, int step, int row)
{
    expedition_to_change(copy)->stop_count = step + 1;
    expedition_to_change(copy)->stops[step].row = row;
    match_begin_round(copy);
}

uint32_t battlefield_signature(const struct rules *rules, const struct stop *stop)
{
    struct lineup lineup = stop_lineup(rules, stop);
    uint32_t sum = fnv_word(FNV_OFFSET, stop->plan->objective), enemies = 0;

    for (int slot = FIRST_ENEMY; slot <= lineup.enemy_count; slot++)
        enemies += fnv_word(FNV_OFFSET, (uint32_t)lineup.kinds[slot]);
    sum = fnv_text(sum,
                   stop->plan->site >= 0 || !stop->landscape ? stop->region->key : stop->landscape);
    return fnv_word(fnv_word(sum, enemies), (uint32_t)stop->plan->site);
}
