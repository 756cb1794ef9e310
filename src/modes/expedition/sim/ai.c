/*
 * Between battles the computer values each stop, answer and upgrade in HP, from what the data says
 * of it, adds a whim that the seed draws, and takes the best.
 */
#include "modes/expedition/sim/ai.h"

#include "ai/mode_ai.h"
#include "base/arith.h"
#include "base/hash.h"
#include "base/translate.h"
#include "modes/expedition/sim/battle/leaves.h"
#include "modes/expedition/sim/battle/tactics.h"
#include "modes/expedition/sim/build.h"
#include "modes/expedition/sim/choices.h"
#include "modes/expedition/sim/rewards.h"

#include <limits.h>
#include <stddef.h>

enum { CHOICE_SALT = 0xA1E6, LIKING_SALT, WHIM = 12, GOLD_PER_HP = 20 };

/* In HP. */
enum {
    PRIZE_WORTH = 22,
    SLOT_WORTH = 8, /* of any upgrade that has a family, beyond what its data shows */
    PARTNER_WORTH = 8,
    LIKING = 12, /* the most that a run's liking adds to an upgrade */
    SUPPLY_WORTH = 7,
    HOPE_WORTH = 8,
    TWIST_WORTH = 8,
};

static int taste(const struct tree *tree, enum taste which)
{
    return tree->tastes[mode_index("expedition")][which];
}

static int hp_percent(const struct match *match)
{
    return match->tanks[PLAYER].hp * PERCENT / match->tanks[PLAYER].full_hp;
}

/* What a change of `change` to a meter is worth, in a full meter's points: more when it is low. */
static int meter_worth(int change, int now, int full)
{
    return min(change, full - now) * (2 * full - now * 3 / 2) / max(full, 1);
}

static int kit_worth(const struct kit *kit)
{
    const int *traits = kit->traits;
    int worth = traits[TRAIT_HP] / 2 + traits[TRAIT_DAMAGE] / 3 - traits[TRAIT_BLAST_HARM] / 3 -
                traits[TRAIT_GROUND_HARM] / 6 + traits[TRAIT_DRIVE] / 6 +
                10 * (kit->mount_count + (kit->weapon.gun.count > 0));

    for (int hook = 0; hook < KIT_HOOKS; hook++)
        worth += kit->hooks[hook].count == 0                    ? 0
                 : hook == KIT_ON_IMPACT || hook == KIT_ON_TURN ? 10
                                                                : 6;
    for (int i = 0; i < MAX_SHOP_ITEMS; i++)
        worth += kit->stock[i] > 0 ? 3 + 2 * kit->stock[i] : 0;
    return worth;
}

/* The liking lasts the run, so that an upgrade is not given up for one that it had replaced. */
static int upgrade_worth(const struct match *match, int upgrade)
{
    const struct kit *kit = &match->setup.rules->upgrades[upgrade];
    int liking = (int)(chance(expedition_of(match)->seed, upgrade, LIKING_SALT, 0) % LIKING);

    if (build_is_trailer(match->setup.rules, upgrade) &&
        build_of(match).count >= build_slots(match))
        return kit_worth(kit) + PRIZE_WORTH * 3 / 2;
    return kit_worth(kit) + (kit->family == FAMILY_NONE ? 0 : SLOT_WORTH + liking) +
           (build_partner(match, upgrade) >= 0 ? PARTNER_WORTH : 0);
}

/* The upgrade in the player's slots that is worth least, or -1 if the slots are empty. */
static int weakest_upgrade(const struct match *match)
{
    struct build build = build_of(match);
    int weakest = -1;

    for (int i = 0; i < build.count; i++)
        if (weakest < 0 || upgrade_worth(match, build.upgrades[i]) < upgrade_worth(match, weakest))
            weakest = build.upgrades[i];
    return weakest;
}

static int upgrades_worth(const struct tree *tree, const struct match *match,
                          const struct encounter_option *option)
{
    int worth = option->cure >= 0 ? -upgrade_worth(match, option->cure) : 0;
    int weakest = weakest_upgrade(match);

    if (!taste(tree, TASTE_UPGRADES))
        return option->upgrade >= 0 ? -PERCENT : worth;
    if (option->upgrade >= 0)
        worth += upgrade_worth(match, option->upgrade);
    if (weakest >= 0 &&
        (option->pawn || (option->upgrade >= 0 && !build_has_room(match, option->upgrade))))
        worth -= upgrade_worth(match, weakest);
    if (option->prize != FAMILY_NONE)
        worth += PRIZE_WORTH * (option->prize == FAMILY_RARE ? 3 : 2) / 2;
    return worth;
}

static int twist_worth(const struct twist *twist)
{
    int helps = twist->absent + (twist->own_object >= 0) + (twist->enemy_object >= 0) +
                sign(twist->ward_hp - PERCENT) - sign(twist->sooner);

    return TWIST_WORTH * (helps - (twist->enemy >= 0) - (twist->hazard >= 0) - (twist->flood > 0));
}

/* Gold that no later stop can use is worth nothing, so the last wares of a run are all bargains. */
static int gold_worth(const struct match *match, int gold)
{
    return expedition_of(match)->stop_count + 1 < stops_step_count(match) ? gold / GOLD_PER_HP : 0;
}

static int terms_worth(const struct tree *tree, const struct match *match,
                       const struct encounter_option *option)
{
    const struct tank *tank = &match->tanks[PLAYER];
    int worth = meter_worth(option->hp, tank->hp, tank->full_hp) + option->experience / 12 +
                meter_worth(HOPE_WORTH * option->hope, HOPE_WORTH * expedition_of(match)->hope,
                            HOPE_WORTH * expedition_rules(match->setup.rules)->hope) +
                gold_worth(match, option->gold) + upgrades_worth(tree, match, option);

    if (option->supply >= 0)
        worth += SUPPLY_WORTH * option->count;
    if (option->shop)
        worth += (match->players[PLAYER].gold + option->gold) / (3 * GOLD_PER_HP);
    return worth + (option->has_twist ? twist_worth(&option->twist) : 0);
}

/* An answer that is settled by one shot is taken to hit half the time. */
static int option_worth(const struct tree *tree, const struct match *match, const struct stop *stop,
                        const struct encounter_option *option)
{
    int worth = terms_worth(tree, match, option);

    for (int hit = 0; option->shoot && hit <= 1; hit++) {
        struct encounter_option outcome = rewards_of_shot(match, stop, hit);

        worth += terms_worth(tree, match, &outcome) / 2;
    }
    return worth;
}

static int stop_worth(const struct tree *tree, const struct match *match, int row)
{
    struct stop stop = stop_at(match, expedition_of(match)->stop_count, row);
    int worth = 0;

    if (!stop.encounter)
        return stop.kind == STOP_HARD ? hp_percent(match) + taste(tree, TASTE_BOLDNESS) - PERCENT
                                      : hp_percent(match) / 4;

    struct options options = offers_answers(match, &stop);
    for (int i = 0; i < options.count; i++)
        if (match->players[PLAYER].gold + options.of[i].gold >= 0)
            worth = max(worth, option_worth(tree, match, &stop, &options.of[i]));
    return worth;
}

static int whim(const struct match *match, int choice)
{
    return (
        int)(chance(match->setup.map_seed, (int)expedition_of(match)->stage, CHOICE_SALT, choice) %
             WHIM);
}

/* The region or the stop to go to. Between regions, only the whim decides. */
static struct record best_way(const struct tree *tree, const struct match *match)
{
    struct record best = {.kind = &choose_record};
    int most = INT_MIN;

    for (int choice = 0; choice < MAX_ANSWERS; choice++) {
        if (!choice_is_offered(match, choice))
            continue;

        int worth = whim(match, choice);
        if (expedition_of(match)->stage == STAGE_ROUTE)
            worth += stop_worth(tree, match, choice);
        if (worth > most) {
            most = worth;
            best.what = choice;
        }
    }
    return best;
}

static struct record best_option(const struct tree *tree, const struct match *match)
{
    struct stop stop = stop_current(match);
    struct options options = offers_now(match);
    struct record best = {&choose_record, .what = NO_CHOICE};
    struct encounter_option scrap = choice_scrap(match);
    int most = choice_is_offered(match, NO_CHOICE) ? terms_worth(tree, match, &scrap) - 1 : INT_MIN;

    for (int choice = 0; choice < options.count; choice++) {
        enum hindrance hindrance = choice_hindrance(match, &options, choice);
        int worth = option_worth(tree, match, &stop, &options.of[choice]) + whim(match, choice);

        if (worth <= most || (hindrance != HINDRANCE_NONE && hindrance != HINDRANCE_SWAP))
            continue;
        most = worth;
        best = hindrance == HINDRANCE_SWAP
                   ? (struct record){&swap_record, .what = choice, .where = weakest_upgrade(match)}
                   : (struct record){&choose_record, .what = choice};
    }
    return best;
}

static const char *decide(struct ai_context *context)
{
    const struct match *match = context->match;
    enum stage stage = expedition_of(match)->stage;

    if (match->phase == PHASE_ROUND)
        return battle_decide(context);
    if (match->phase != PHASE_SHOP || stage == STAGE_SHOP || stage == STAGE_BATTLE)
        return NULL;
    context_decide(context, (stage == STAGE_REGION || stage == STAGE_ROUTE
                                 ? best_way
                                 : best_option)(context->tree, match));
    return _("chooses");
}

const struct mode_ai expedition_ai = {
    .leaves = battle_leaves, .task = battle_task, .decide = decide, .danger = battle_danger};
