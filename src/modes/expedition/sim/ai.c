#include "modes/expedition/sim/ai.h"

#include "ai/mode_ai.h"
#include "base/arith.h"
#include "base/hash.h"
#include "base/translate.h"
#include "modes/expedition/sim/battle/tactics.h"
#include "modes/expedition/sim/choices.h"

#include <limits.h>
#include <stddef.h>

enum { CHOICE_SALT = 0xA1E6, WHIM = 16, PRIZE_WORTH = 26, GOLD_PER_HP = 30, SUPPLY_WORTH = 7 };

static int taste(const struct tree *tree, enum taste which)
{
    return tree->tastes[mode_index("expedition")][which];
}

static int hp_percent(const struct match *match)
{
    return match->tanks[0].hp * PERCENT / match->tanks[0].full_hp;
}

/* What `hp` HP are worth, in the HP of a sound tank: more to a tank that has few left. */
static int hp_worth(const struct match *match, int hp)
{
    const struct tank *tank = &match->tanks[0];

    return min(hp, tank->full_hp - tank->hp) * (2 * PERCENT - hp_percent(match) * 3 / 2) / PERCENT;
}

static int upgrade_worth(const struct kit *kit)
{
    const int *traits = kit->traits;
    int worth = traits[TRAIT_HP] / 2 + traits[TRAIT_DAMAGE] / 3 - traits[TRAIT_BLAST_HARM] / 2 -
                traits[TRAIT_GROUND_HARM] / 4 +
                10 * (kit->mount_count + (kit->weapon.gun.count > 0));

    for (int hook = 0; hook < KIT_HOOKS; hook++)
        worth += kit->hooks[hook].count == 0                   ? 0
                 : hook == KIT_ON_IMPACT || hook == KIT_ON_HIT ? 10
                                                               : 5;
    for (int i = 0; i < MAX_SHOP_ITEMS; i++)
        worth += 4 * kit->stock[i];
    return worth;
}

static int answer_worth(const struct tree *tree, const struct match *match,
                        const struct encounter *encounter, int index)
{
    struct encounter_option option = choice_answer(match, encounter, index);
    int worth = hp_worth(match, option.hp) + option.gold / GOLD_PER_HP + option.experience / 12;

    if (option.supply >= 0)
        worth += SUPPLY_WORTH * option.count;
    if (option.shop)
        worth += (match->players[0].gold + option.gold) / (2 * GOLD_PER_HP);
    if (option.upgrade >= 0)
        worth += taste(tree, TASTE_UPGRADES)
                     ? upgrade_worth(&match->setup.rules->upgrades[option.upgrade])
                     : -PERCENT;
    if (option.prize != FAMILY_NONE && taste(tree, TASTE_UPGRADES))
        worth += PRIZE_WORTH * (option.prize == FAMILY_RARE ? 3 : 2) / 2;
    return worth;
}

static int stop_worth(const struct tree *tree, const struct match *match, int row)
{
    struct stop stop = stop_at(match, expedition_of(match)->stop_count, row);
    int worth = 0;

    if (!stop.encounter)
        return stop.kind == STOP_HARD ? hp_percent(match) + taste(tree, TASTE_BOLDNESS) - PERCENT
                                      : hp_percent(match) / 4;
    for (int i = 0; i < stop.encounter->option_count; i++)
        if (match->players[0].gold + stop.encounter->options[i].gold >= 0)
            worth = max(worth, answer_worth(tree, match, stop.encounter, i));
    return worth;
}

static int worth_of(const struct tree *tree, const struct match *match, int choice)
{
    switch (expedition_of(match)->stage) {
    case STAGE_ROUTE:
        return stop_worth(tree, match, choice);
    case STAGE_ENCOUNTER:
        return answer_worth(tree, match, stop_current(match).encounter, choice);
    default:
        return taste(tree, TASTE_UPGRADES)
                   ? upgrade_worth(
                         &match->setup.rules->upgrades[choice_prizes(match).upgrades[choice]])
                   : -PERCENT;
    }
}

static int best_choice(const struct tree *tree, const struct match *match)
{
    int best = NO_CHOICE, most = choice_is_offered(match, NO_CHOICE) ? -1 : INT_MIN;

    for (int choice = 0; choice < MAX_CHOICES; choice++) {
        if (!choice_is_offered(match, choice))
            continue;

        int whim = (int)(chance(match->setup.map_seed, (int)expedition_of(match)->stage,
                                CHOICE_SALT, choice) %
                         WHIM);
        int worth = worth_of(tree, match, choice) + whim;
        if (worth > most) {
            most = worth;
            best = choice;
        }
    }
    return best;
}

static const char *decide(struct ai_context *context)
{
    const struct match *match = context->match;

    if (match->phase != PHASE_SHOP || expedition_of(match)->stage == STAGE_SHOP)
        return NULL;
    context_decide(context,
                   (struct record){&choose_record, .what = best_choice(context->tree, match)});
    return _("chooses");
}

const struct mode_ai expedition_ai = {
    .task = battle_task, .decide = decide, .danger = battle_danger};
