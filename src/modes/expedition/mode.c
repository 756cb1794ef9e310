#include "modes/expedition/mode.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/translate.h"
#include "modes/expedition/arena.h"
#include "modes/expedition/format.h"
#include "modes/expedition/results.h"
#include "modes/expedition/setup.h"
#include "modes/expedition/sim/ai.h"
#include "modes/expedition/sim/battlefield.h"
#include "modes/expedition/sim/choices.h"
#include "modes/expedition/sim/score.h"
#include "modes/expedition/sim/threats.h"
#include "sim/flag.h"
#include "sim/shop_item.h"
#include "sim/tanks/promotion.h"

#include <stddef.h>

enum { PLAYER = 0, FIRST_ENEMY = 1 };

_Static_assert((int)MAX_STOPS <= MAX_ROUNDS, "every stop may be a battle");

static void open_match(struct match *match)
{
    const struct expedition_rules *content = expedition_rules(match->setup.rules);

    expedition_to_change(match)->seed = match->setup.map_seed;
    for (int i = 0; i < content->upgrade_count; i++)
        promotion_grant(match, PLAYER, content->upgrades[i]);
    for (int i = 0; i < match->setup.tier - 1; i++)
        if (content->tiers[i].upgrade >= 0)
            promotion_grant(match, PLAYER, content->tiers[i].upgrade);
}

static enum sky sky(const struct match *match)
{
    int first;

    return stops_region(match, max(expedition_of(match)->stop_count - 1, 0), &first)->sky;
}

static int open_round(struct match *match)
{
    struct expedition *run = expedition_to_change(match);

    run->turns = run->held = run->last_enemy = 0;
    threats_mark(match);
    return PLAYER;
}

static bool takes_turns(const struct match *match, int slot)
{
    if (slot == PLAYER || slot >= match->setup.player_count)
        return slot == PLAYER;

    struct stop stop = stop_current(match);
    return *stop_enemy(match->setup.rules, &stop, slot)->ai;
}

/* After the player comes any convoy, and then one enemy, each in turn. */
static int next_player(struct match *match)
{
    struct expedition *run = expedition_to_change(match);
    const struct battle_plan *plan = stop_current(match).plan;

    if (match->active == PLAYER && plan->objective == OBJECTIVE_ESCORT)
        return plan->enemy_count + 1;
    if (match_opposed(match, PLAYER, match->active))
        return PLAYER;
    for (int i = 0; i < plan->enemy_count; i++) {
        int slot = FIRST_ENEMY + (run->last_enemy + i) % plan->enemy_count;

        if (match->tanks[slot].alive && takes_turns(match, slot)) {
            run->last_enemy = slot;
            return slot;
        }
    }
    return PLAYER;
}

static void act(struct turn *turn, struct match *match)
{
    if (match_opposed(match, PLAYER, turn->slot))
        threats_strike(turn, match);
}

static void end_turn(struct turn *turn, struct match *match)
{
    struct expedition *run = expedition_to_change(match);

    if (turn->slot == PLAYER) {
        run->turns++;
        run->held +=
            match->flag_count > 0 && flag_reaches(&match->flags[0], match->tanks[PLAYER].at);
    }
    if (match_opposed(match, PLAYER, turn->slot))
        threats_mark(match);
    threats_drop_foiled(match);
}

static bool objective_is_met(const struct match *match, const struct battle_plan *plan)
{
    const struct expedition *run = expedition_of(match);
    const struct tank *convoy = &match->tanks[plan->enemy_count + 1];
    bool cleared = true;

    for (int slot = FIRST_ENEMY; slot <= plan->enemy_count; slot++)
        cleared &= !match->tanks[slot].alive;
    switch (plan->objective) {
    case OBJECTIVE_OUTLAST:
        return cleared || run->turns >= plan->turns;
    case OBJECTIVE_CROSS:
        return cleared || run->held > 0;
    case OBJECTIVE_HOLD:
        return cleared || run->held >= plan->turns;
    case OBJECTIVE_ESCORT:
        return convoy->alive && (cleared || flag_reaches(&match->flags[0], convoy->at));
    case OBJECTIVE_TOPPLE:
    case OBJECTIVE_BOSS:
        return !match->tanks[FIRST_ENEMY].alive;
    default:
        return cleared;
    }
}

/* A boss's flood ends its battle. For a tank that no flood harms, there is a limit even there. */
static struct round_result judge(const struct match *match)
{
    const struct battle_plan *plan = stop_current(match).plan;
    int limit = stop_turn_limit(match);
    struct round_result result = {.winner = NOBODY, .turns = match->round_turn};

    if (!match->tanks[PLAYER].alive)
        result.ending = ENDING_WIPE;
    else if (objective_is_met(match, plan))
        result = (struct round_result){ENDING_GOAL, PLAYER, .turns = match->round_turn};
    else if (plan->objective == OBJECTIVE_ESCORT && !match->tanks[plan->enemy_count + 1].alive)
        result.ending = ENDING_FAILED;
    else if (expedition_of(match)->turns >= limit)
        result.ending = ENDING_TURNCAP;
    return result;
}

static void pay(struct match *match, const struct stop *stop, struct reward *reward)
{
    struct tank *tank = &match->tanks[PLAYER];

    reward->win_score = EXPEDITION_BATTLE_SCORE * (stop->kind == STOP_BATTLE ? 1 : 2);
    reward->gold = stop->gold;
    total_add(&match->players[PLAYER].gold, stop->gold);
    if (stop->supply >= 0)
        shop_item_give(match, PLAYER, stop->supply, 1);
    if (stop->kind == STOP_BOSS && !expedition_of(match)->won)
        tank->hp = min(tank->hp + tier_repair(match, stop->region->repair), tank->full_hp);
}

static void score(struct match *match)
{
    struct expedition *run = expedition_to_change(match);
    struct stop stop = stop_current(match);
    struct player *player = &match->players[PLAYER];
    struct reward *reward = &match->result.rewards[PLAYER];
    bool won = match->result.winner == PLAYER;

    *reward = (struct reward){.kills = player->kills,
                              .kill_score = player->kills * EXPEDITION_KILL_SCORE};
    run->threat.count = 0;
    run->stops[stop.step].won = won;
    run->over = !match->tanks[PLAYER].alive || (!won && stop.kind == STOP_BOSS) ||
                run->stop_count == stops_step_count(match);
    run->won = run->over && won;
    if (won)
        pay(match, &stop, reward);
    if (run->won)
        reward->survival_score = EXPEDITION_WIN_SCORE * match->setup.tier + match->tanks[PLAYER].hp;
    /* A win is told from the score, so kills and battles must stay below a win's score. */
    player->score =
        min(player->score + reward->kill_score + reward->win_score, EXPEDITION_WIN_SCORE - 1);
    total_add(&player->score, reward->survival_score);
    reward->score = player->score;
    player->kills = player->damage_done = 0;
    choice_go_on(match, won ? stop.prize : FAMILY_NONE);
}

static uint32_t hash(uint32_t sum, const struct match *match)
{
    const struct expedition *run = expedition_of(match);
    const int numbers[] = {(int)run->stage, run->stop_count, run->turns, run->held,
                           run->last_enemy};

    for (int i = 0; i < COUNT_OF(numbers); i++)
        sum = fnv_word(sum, (uint32_t)numbers[i]);
    for (int i = 0; i < run->threat.count; i++)
        sum = fnv_word(sum, (uint32_t)run->threat.columns[i]);
    return sum;
}

/* A battle begins only once one has been chosen, and only a depot has a shop. */
static const char *refusal(const struct match *match, const struct record *record)
{
    enum stage stage = expedition_of(match)->stage;

    if (record->kind == &round_record && stage != STAGE_BATTLE)
        return N_("a new round before a battle has been chosen");
    if ((record->kind == &buy_record || record->kind == &leave_record) && stage != STAGE_SHOP)
        return N_("shopping where there is no shop");
    return NULL;
}

static void leave_shop(struct match *match)
{
    choice_go_on(match, FAMILY_NONE);
}

static bool awaits(const struct match *match)
{
    return expedition_of(match)->stage != STAGE_BATTLE;
}

static bool is_over(const struct match *match)
{
    return expedition_of(match)->over;
}

/* The expedition's only kind of event: the marked attack `what` falls. */
static const struct event_spec events[] = {
    {"strike", ABOUT_MODE, "what", NULL, NULL, HARMLESS, UNAIMED}, {0}};

static const char *event_key(const struct rules *rules, const struct event *event)
{
    return expedition_rules(rules)->attacks[event->what].key;
}

const struct mode expedition_mode = {
    .name = "expedition",
    .title = N_("Expedition"),
    .seats = 1,
    .rounds = 40, /* as stored headers say; rules with longer runs raise it */
    .tiers = MAX_TIERS + 1,
    .shop = SHOP_ALWAYS,
    .usual_rules = "expedition",
    .winning_score = EXPEDITION_WIN_SCORE,
    .may_hold_fire = true,
    .records = (const struct record_kind *const[]){&choose_record, NULL},
    .events = events,
    .event_key = event_key,
    .refusal = refusal,
    .awaits = awaits,
    .leave_shop = leave_shop,
    .open_match = open_match,
    .set_field = battlefield_set,
    .sky = sky,
    .open_round = open_round,
    .act = act,
    .end_turn = end_turn,
    .next_player = next_player,
    .takes_turns = takes_turns,
    .judge = judge,
    .score = score,
    .is_over = is_over,
    .hash = hash,
    .ai = &expedition_ai,
    .format = &expedition_format,
    .game = &expedition_game,
    .library = &expedition_library,
    .arena = &expedition_arena,
};
