#include "sim/round.h"

#include "base/arith.h"
#include "base/hash.h"
#include "landscape/spawn.h"
#include "sim/shop_item.h"
#include "sim/tank.h"

#include <string.h>

enum { WIND_SALT = 0x5715, WIND_ODDS = 20, WIND_CHANGES = 4 };

/* A team's captain is its lowest slot. Teams take turns in the order of their captains. */
static int captain_of(const struct match *match, int slot)
{
    int captain = 0;

    while (!match_allied(match, captain, slot))
        captain++;
    return captain;
}

static int list_captains(const struct match *match, int captains[MAX_PLAYERS])
{
    int count = 1;

    captains[0] = 0;
    for (int slot = 1; slot < match->setup.player_count; slot++)
        if (captain_of(match, slot) == slot)
            captains[count++] = slot;
    return count;
}

/* The first living member of a captain's team, going up from a slot and wrapping, or NOBODY. */
static int living_member(const struct match *match, int captain, int from)
{
    for (int i = 0; i < match->setup.player_count; i++) {
        int slot = (from + i) % match->setup.player_count;

        if (match->players[slot].alive && match_allied(match, captain, slot))
            return slot;
    }
    return NOBODY;
}

static int draw_wind(const struct match *match, int turn)
{
    int roll = (int)(chance(match->setup.map_seed ^ WIND_SALT, turn, match->wind, 0) % WIND_ODDS);
    int change = (roll >= WIND_ODDS - WIND_CHANGES) - (roll < WIND_CHANGES);

    return clamp(match->wind + change, -match->setup.rules->max_wind, match->setup.rules->max_wind);
}

int match_next_wind(const struct match *match)
{
    return draw_wind(match, match->turn + 2);
}

int match_turn_cap(const struct match *match)
{
    int captains[MAX_PLAYERS], cap = match->setup.rules->turn_cap;

    return cap - cap % list_captains(match, captains);
}

/* Gives the turn to the first team with a living member, looking at captains from a slot up. */
static void pass_turn(struct match *match, int from)
{
    match->active = match->setup.rules->practice ? 0 : NOBODY;
    for (int i = from; match->active == NOBODY; i++) {
        int slot = i % match->setup.player_count;
        int *next_up = &match->next_up[match->setup.teams[slot]];

        if (captain_of(match, slot) != slot)
            continue;
        match->active = living_member(match, slot, *next_up);
        if (match->active != NOBODY)
            *next_up = (match->active + 1) % match->setup.player_count;
    }
    match->wind = draw_wind(match, match->turn + 1);
}

static void place_tank(struct match *match, int slot, int column)
{
    struct player *player = &match->players[slot];
    int top = min(ground_top(&match->ground, column), GRID_HEIGHT - 1);

    player->at = tank_reseat(match, (struct point){column * CELL_UNITS, top * CELL_UNITS}, false);
    player->hp = match->setup.rules->full_hp;
    player->alive = true;
    player->buried = false;
    player->burier = NOBODY;
    memset(player->statuses, 0, sizeof player->statuses);
    memset(player->winding, 0, sizeof player->winding);
    memset(player->cooling, 0, sizeof player->cooling);
}

void match_begin_round(struct match *match)
{
    int count = match->setup.player_count, past_rounds = match->round++;
    int captains[MAX_PLAYERS], teams = list_captains(match, captains);

    match->phase = PHASE_ROUND;
    match->round_turn = 0;
    if (match->setup.rules->practice)
        shop_item_issue(match, 0);
    spawn_points(&match->ground, match->setup.map_seed, count, match->spawns);
    for (int slot = 0; slot < count; slot++)
        place_tank(match, slot, match->spawns[(slot + past_rounds) % count]);

    /* Each time that every team has opened a round, the next member of each goes first. */
    for (int i = 0; i < teams; i++) {
        int first = captains[i];

        for (int cycle = 0; cycle < past_rounds / teams; cycle++)
            first = living_member(match, captains[i], first + 1);
        match->next_up[match->setup.teams[first]] = first;
    }
    pass_turn(match, captains[past_rounds % teams]);
}

static int team_hp(const struct match *match, int captain)
{
    int hp = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match_allied(match, captain, slot))
            hp += match->players[slot].hp;
    return hp;
}

static struct round_result judge(const struct match *match)
{
    struct round_result result = {.winner = NOBODY, .turns = match->round_turn};
    int captains[MAX_PLAYERS], teams = list_captains(match, captains);
    int standing = 0, most_hp = 0;

    for (int i = 0; i < teams; i++) {
        int hp = team_hp(match, captains[i]);

        standing += hp > 0;
        if (hp >= most_hp)
            result.winner = hp > most_hp ? living_member(match, captains[i], 0) : NOBODY;
        most_hp = max(most_hp, hp);
    }
    if (standing <= 1)
        result.ending = standing ? ENDING_LAST : ENDING_WIPE;
    else if (!match->setup.rules->practice && match->round_turn >= match_turn_cap(match))
        result.ending = ENDING_TURNCAP;
    return result;
}

static void score(struct player *player, struct reward *reward, const struct economy *economy)
{
    reward->kills = player->kills;
    reward->kill_score = player->kills * economy->kill_score;
    reward->damage_score = player->damage_done;
    reward->survival_score = player->alive ? economy->survival_score : 0;
    reward->gold = player->alive ? economy->survival_gold : 0;
    tally_add(&player->score, reward->kill_score + reward->damage_score + reward->survival_score);
    reward->score = player->score;
    player->kills = player->damage_done = 0;
}

static int players_ahead_of(const struct match *match, int slot)
{
    int own = match->players[slot].score, ahead = 0;

    for (int other = 0; other < match->setup.player_count; other++) {
        int theirs = match->players[other].score;

        ahead += theirs > own || (theirs == own && other > slot);
    }
    return ahead;
}

static void end_round(struct match *match)
{
    const struct economy *economy = &match->setup.rules->economy;
    struct reward *rewards = match->result.rewards;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        score(&match->players[slot], &rewards[slot], economy);
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        rewards[slot].gold += economy->trailing_gold * players_ahead_of(match, slot);
        tally_add(&match->players[slot].gold, rewards[slot].gold);
    }
    match->mine_count = 0;
    match->phase = match->round < match->setup.rounds ? PHASE_SHOP : PHASE_OVER;
}

enum ending round_close_turn(struct match *match)
{
    struct round_result result = judge(match);

    if (result.ending == ENDING_NONE) {
        pass_turn(match, captain_of(match, match->active) + 1);
    } else {
        match->result = result;
        end_round(match);
    }
    return result.ending;
}
