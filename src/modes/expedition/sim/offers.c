#include "modes/expedition/sim/offers.h"

#include "base/arith.h"
#include "base/hash.h"
#include "modes/expedition/sim/build.h"
#include "modes/expedition/sim/clauses.h"

#include <string.h>

enum { WARE_SALT = 0xE611, PRICE_STEP = 10 };

/* Removes the card at `place` from a deck, and returns it. Returns -1 if there is none there. */
static int take(int deck[], int *count, int place)
{
    if (place >= *count)
        return -1;

    int card = deck[place];
    memmove(&deck[place], &deck[place + 1], (size_t)(--*count - place) * sizeof *deck);
    return card;
}

/* The place of a deck's first upgrade that is rare, or that is not; or `count` if it has none. */
static int first_by_rarity(const struct rules *rules, const int deck[], int count, bool rare)
{
    int place = 0;

    while (place < count && (rules->upgrades[deck[place]].family == FAMILY_RARE) != rare)
        place++;
    return place;
}

/* The place of a deck's first common upgrade that combines with the build; or else `count`. */
static int first_partner(const struct match *match, const int deck[], int count)
{
    int place = 0;

    while (place < count && (build_partner(match, deck[place]) < 0 ||
                             match->setup.rules->upgrades[deck[place]].family == FAMILY_RARE))
        place++;
    return place;
}

static int supply_deck(const struct rules *rules, uint32_t seed, int deck[MAX_SHOP_ITEMS])
{
    int count = 0;

    for (int i = 0; i < rules_shop_item_count(rules); i++)
        if (rules_shop_item(rules, i)->price > 0)
            deck[count++] = i;
    shuffle(deck, count, seed, WARE_SALT, 0);
    return count;
}

static void draw_all(const struct match *match, const struct stop *stop, int drawn[MAX_ANSWERS])
{
    const struct rules *rules = match->setup.rules;
    int upgrades[MAX_UPGRADES], upgrade_count = build_deck(match, stop->seed, upgrades);
    int supplies[MAX_SHOP_ITEMS], supply_count = supply_deck(rules, stop->seed, supplies);

    for (int i = 0; i < stop->encounter->option_count; i++) {
        enum draw draw = stop->encounter->options[i].draw;

        if (draw == DRAW_NOTHING)
            drawn[i] = -1;
        else if (draw == DRAW_SUPPLY)
            drawn[i] = take(supplies, &supply_count, 0);
        else
            drawn[i] = take(upgrades, &upgrade_count,
                            first_by_rarity(rules, upgrades, upgrade_count, draw == DRAW_RARE));
    }
}

void offers_fix(struct match *match)
{
    struct stop stop = stop_current(match);

    draw_all(match, &stop, expedition_to_change(match)->drawn);
    expedition_to_change(match)->taken = 0;
}

struct encounter_option offers_terms(const struct match *match, const struct region *region,
                                     const struct encounter_option *option)
{
    struct encounter_option terms = *option;

    terms.hp = clauses_repair(match, terms.hp);
    if (terms.gold < 0 && region->prices != PERCENT)
        terms.gold = terms.gold * region->prices / PERCENT / PRICE_STEP * PRICE_STEP;
    return terms;
}

struct options offers_answers(const struct match *match, const struct stop *stop)
{
    const struct expedition *run = expedition_of(match);
    struct options options = {.count = stop->encounter->option_count};
    int drawn[MAX_ANSWERS];

    if (stop->step == run->stop_count - 1)
        memcpy(drawn, run->drawn, sizeof drawn);
    else
        draw_all(match, stop, drawn);
    for (int i = 0; i < options.count; i++) {
        struct encounter_option *option = &options.of[i];

        *option = offers_terms(match, stop->region, &stop->encounter->options[i]);
        if (option->draw != DRAW_NOTHING)
            *(option->draw == DRAW_SUPPLY ? &option->supply : &option->upgrade) = drawn[i];
    }
    return options;
}

static void add_prize(struct options *options, int upgrade)
{
    if (upgrade >= 0)
        options->of[options->count++] = option_of_upgrade(upgrade);
}

/*
 * Deals the prize's family first, and then others to make up the number. Unless the prize is rare,
 * the last place goes to an upgrade that combines with the build, if there is one.
 */
static struct options prizes(const struct match *match)
{
    const struct kit *upgrades = match->setup.rules->upgrades;
    enum family family = expedition_of(match)->prize;
    int deck[MAX_UPGRADES], count = build_deck(match, stop_current(match).seed, deck);
    int partner =
        family == FAMILY_RARE ? -1 : take(deck, &count, first_partner(match, deck, count));
    struct options options = {0};

    for (int others = 0; others <= 1; others++)
        for (int i = 0; i < count && options.count < MAX_CHOICES - (partner >= 0); i++)
            if ((upgrades[deck[i]].family != family) == others)
                add_prize(&options, deck[i]);
    add_prize(&options, partner);
    return options;
}

struct options offers_now(const struct match *match)
{
    enum stage stage = expedition_of(match)->stage;

    if (stage != STAGE_ENCOUNTER)
        return stage == STAGE_PRIZE ? prizes(match) : (struct options){0};

    struct stop stop = stop_current(match);
    return offers_answers(match, &stop);
}
