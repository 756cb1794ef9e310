#include "sim/tanks/harm.h"

#include "base/arith.h"
#include "sim/mode.h"
#include "sim/shop_item.h"
#include "sim/shots/shot.h"
#include "sim/tanks/promotion.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"

void harm_report(struct turn *turn, const struct match *match, int tank, struct blame blame,
                 struct event event)
{
    event.slot = tank;
    event.by = blame.by;
    event.weapon = blame.weapon;
    event.kit = blame.kit;
    if (tank >= MAX_PLAYERS) {
        if (event.kind == EVENT_DEAD)
            event.kind = EVENT_OBJECTDEAD;
        else if (event.lost > 0)
            event.kind = EVENT_OBJECTHARM;
        else if (event.kind != EVENT_PLACED)
            return;
        event.slot = NOBODY;
        event.object = tank;
        event.what = match->tanks[tank].type;
        event.lost = 0;
    }
    if (turn->event_count < MAX_EVENTS)
        turn->events[turn->event_count++] = event;
}

void harm_give_experience(struct turn *turn, struct match *match, int slot, int amount)
{
    if (match->setup.rules->experience.level_count == 0)
        return;

    int level = promotion_earned(match, slot);
    total_add(&match->players[slot].experience, amount);
    if (promotion_earned(match, slot) > level && promotion_due(match, slot))
        harm_report(turn, match, slot, NO_BLAME, (struct event){.kind = EVENT_PROMOTABLE});
}

/* Returns the HP that were credited. */
static int credit(struct match *match, int tank, int by, const struct event *event)
{
    const struct economy *economy = &match->setup.rules->economy;
    int rate = economy->damage_gold + (event_is_ground(event->kind) ? economy->ground_gold : 0);
    int earned = event->lost;

    if (by == NOBODY || tank >= MAX_PLAYERS)
        return 0;
    if (by == tank ? !economy->credit_self : match_allied(match, by, tank))
        return 0;
    if (economy->credit_overkill)
        earned = event->kind == EVENT_FALLDAMAGE ? event->amount
                                                 : min(event->amount, match->tanks[tank].hp);
    total_add(&match->players[by].damage_done, earned);
    total_add(&match->players[by].gold, (int64_t)earned * rate);
    return earned;
}

void harm_deal(struct turn *turn, struct match *match, int tank, struct blame blame,
               struct event event)
{
    const struct mode *mode = match->setup.mode;
    int *hp = &match->tanks[tank].hp;
    int least = mode->least_hp && tank < MAX_PLAYERS ? mode->least_hp(match, tank) : 0;

    if (least > 0 && *hp <= least)
        return;
    if (least > 0)
        event.amount = min(event.amount, *hp - least);
    if (match->tanks[tank].sheltered && event.kind != EVENT_OUTOFMAP)
        return;
    event.lost = clamp(*hp, 0, event.amount);

    int earned = credit(match, tank, blame.by, &event);
    if (*hp > 0)
        turn->tanks[tank].killer = blame;
    *hp -= event.amount;
    harm_report(turn, match, tank, blame, event);
    if (earned > 0)
        harm_give_experience(turn, match, blame.by, earned);
}

void harm_heal(struct turn *turn, struct match *match, int tank, struct blame blame, int amount)
{
    struct tank *healed = &match->tanks[tank];

    amount = min(amount, healed->full_hp - healed->hp);
    if (healed->hp <= 0 || amount <= 0)
        return;
    healed->hp += amount;
    harm_report(turn, match, tank, blame, (struct event){.kind = EVENT_HEALED, .amount = amount});
}

/* Uses up a status with this effect, or else an item that gives one by itself. Returns it or -1. */
static int spend_protection(struct match *match, int slot, enum status_effect effect)
{
    const struct rules *rules = match->setup.rules;
    int status = match_status(match, slot, effect);

    if (status >= 0) {
        match->tanks[slot].statuses[status] = 0;
        return status;
    }
    for (int i = 0; slot < MAX_PLAYERS && i < rules->item_count; i++) {
        const struct item *item = &rules->items[i];

        if (item->use == ITEM_BY_ITSELF && rules->statuses[item->status].effect == effect &&
            shop_item_usable(match, slot, rules->weapon_count + i)) {
            shop_item_spend(match, slot, rules->weapon_count + i, 1);
            return item->status;
        }
    }
    return -1;
}

bool harm_hit(struct turn *turn, struct match *match, int tank, struct blame blame, int amount,
              int distance)
{
    struct event event = {.kind = EVENT_DAMAGE, .measure = distance / PIXEL_UNITS};
    int armour = match_status(match, tank, STATUS_ARMOUR);
    int block = spend_protection(match, tank, STATUS_BLOCK);
    bool had_hp = match->tanks[tank].hp > 0;

    if (block >= 0) {
        harm_report(turn, match, tank, blame, (struct event){.kind = EVENT_BLOCKED, .what = block});
        return false;
    }
    event.amount = amount * tank_trait(match, tank, TRAIT_BLAST_HARM) / PERCENT;
    if (armour >= 0)
        event.amount = event.amount * match->setup.rules->statuses[armour].amount / PERCENT;
    harm_deal(turn, match, tank, blame, event);
    if (match->tanks[tank].hp > 0 && event.amount > 0 && blame.by != match_owner(match, tank) &&
        turn->tanks[tank].hit_wave != turn->wave) {
        turn->tanks[tank].hit_wave = turn->wave;
        shot_run_kits(turn, match, tank, KIT_ON_HIT, tank_middle(match->tanks[tank].at));
    }
    return had_hp && match->tanks[tank].hp <= 0;
}

static void fall_out_of_map(struct turn *turn, struct match *match, int tank, struct blame blame,
                            int fall_px)
{
    struct event event = {.kind = EVENT_OUTOFMAP, .measure = fall_px};

    event.lost = max(match->tanks[tank].hp, 0);
    if (event.lost > 0)
        turn->tanks[tank].killer = blame;
    /* Release 1.0 pays for the kill alone. */
    if (match->setup.rules->economy.ground_gold > 0) {
        event.amount = event.lost;
        credit(match, tank, blame.by, &event);
    } else {
        blame = NO_BLAME;
    }
    match->tanks[tank].hp = 0;
    harm_report(turn, match, tank, blame, event);
}

void harm_fall(struct turn *turn, struct match *match, int tank, struct blame blame, int fall_px,
               int harm)
{
    if (tank_out_of_map(match->tanks[tank].at)) {
        fall_out_of_map(turn, match, tank, blame, fall_px);
        return;
    }
    if (harm <= 0)
        return;

    int cushion = spend_protection(match, tank, STATUS_CUSHION);
    if (cushion >= 0)
        harm_report(turn, match, tank, NO_BLAME,
                    (struct event){.kind = EVENT_PARACHUTE, .what = cushion, .measure = fall_px});
    else
        harm_deal(turn, match, tank, blame,
                  (struct event){.kind = EVENT_FALLDAMAGE, .amount = harm, .measure = fall_px});
}

void harm_check_death(struct turn *turn, struct match *match, int tank)
{
    const struct rules *rules = match->setup.rules;
    struct tank *wreck = &match->tanks[tank];
    struct blame killer = turn->tanks[tank].killer;
    bool earned = killer.by != NOBODY && !match_allied(match, killer.by, tank);

    if (wreck->hp > 0)
        return;
    wreck->hp = 0;
    wreck->alive = false;
    harm_report(turn, match, tank, killer, (struct event){.kind = EVENT_DEAD});
    if (earned && tank < MAX_PLAYERS) {
        match->players[killer.by].kills++;
        total_add(&match->players[killer.by].gold, rules->economy.kill_gold);
        harm_give_experience(turn, match, killer.by, rules->experience.kill);
    }
    if (tank_out_of_map(wreck->at))
        return;
    shot_run_kits(turn, match, tank, KIT_ON_DEATH, tank_middle(wreck->at));
    if (earned && match->tanks[killer.by].alive)
        shot_run_kits(turn, match, killer.by, KIT_ON_KILL, tank_middle(wreck->at));
}
