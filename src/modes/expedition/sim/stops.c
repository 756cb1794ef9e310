#include "modes/expedition/sim/stops.h"

#include "base/arith.h"
#include "base/hash.h"
#include "modes/expedition/sim/clauses.h"

#include <stdlib.h>
#include <string.h>

enum {
    REGION_SALT = 0xE601,
    STOP_SALT,
    KIND_SALT,
    PLAN_SALT,
    LINK_SALT,
    PRIZE_SALT = 0xE607,
    CHOICE_SALT
};

/* The step between the dice of one part's battles and the next part's. Stored runs depend on it. */
enum { PART_STRIDE = 6 };

/* The prizes of ordinary battles. Stored runs depend on this list and its order. */
static const enum family common_prizes[] = {FAMILY_SHELLS, FAMILY_HULL, FAMILY_TRACKS,
                                            FAMILY_MACHINES};

static int draw(uint32_t seed, int salt, int which, int bound)
{
    return (int)(chance(seed, which, salt, 0) % (uint32_t)bound);
}

int stops_deal(uint32_t seed, int salt, int which, int count, int place)
{
    int deck[MAX_ENCOUNTERS] = {0};

    _Static_assert(MAX_PLANS_OF_KIND <= COUNT_OF(deck) && MAX_SYLLABLES <= COUNT_OF(deck) &&
                       MAX_REGION_LANDSCAPES <= COUNT_OF(deck),
                   "the deck holds whatever is dealt");
    for (int i = 0; i < count; i++)
        deck[i] = i;
    shuffle(deck, count, seed, salt, which);
    return deck[place % count];
}

int stops_part_count(const struct rules *rules)
{
    int count = 0;

    for (int i = 0; i < expedition_rules(rules)->region_count; i++)
        count = max(count, expedition_rules(rules)->regions[i].part + 1);
    return count;
}

const struct region *stops_offered_region(const struct match *match, int part, int choice)
{
    const struct expedition_rules *content = expedition_rules(match->setup.rules);
    int candidates[MAX_REGIONS] = {0}, count = 0;

    for (int i = 0; i < content->region_count; i++)
        if (content->regions[i].part == part)
            candidates[count++] = i;
    if (choice < 0 || choice >= count || choice >= content->region_choices)
        return NULL;

    int first = draw(expedition_of(match)->seed, REGION_SALT, part, count);
    return &content->regions[candidates[(first + choice) % count]];
}

static const struct region *region_of_part(const struct match *match, int part)
{
    return stops_offered_region(match, part, expedition_of(match)->regions[part]);
}

/* The seed of what lies in a region. The regions on offer for one part have different ones. */
static uint32_t region_seed(const struct match *match, const struct region *region)
{
    const struct expedition *run = expedition_of(match);

    return run->regions[region->part] == 0 ? run->seed : chance(run->seed, 0, CHOICE_SALT, 0);
}

int stops_next_part(const struct match *match)
{
    int first;

    return stops_region(match, expedition_of(match)->stop_count, &first)->part;
}

int stops_step_count(const struct match *match)
{
    int count = 0;

    for (int part = 0; part < stops_part_count(match->setup.rules); part++)
        count += region_of_part(match, part)->step_count;
    return count;
}

const struct region *stops_region(const struct match *match, int step, int *first)
{
    *first = 0;
    for (int part = 0;; part++) {
        const struct region *region = region_of_part(match, part);

        if (step < *first + region->step_count || part + 1 >= stops_part_count(match->setup.rules))
            return region;
        *first += region->step_count;
    }
}

int stops_at_step(const struct match *match, int step)
{
    int first;
    const struct region *region = stops_region(match, step, &first);

    return region->steps[step - first].count;
}

static enum stop_kind kind_at(const struct match *match, int step, int row)
{
    int first;
    const struct region *region = stops_region(match, step, &first);
    const struct step *kinds = &region->steps[step - first];

    return kinds->kinds[stops_deal(expedition_of(match)->seed, KIND_SALT, step, kinds->count, row)];
}

/* How many stops of its kind come before one, from a step on. Dealing by this avoids repeats. */
static int count_alike(const struct match *match, const struct stop *stop, int from)
{
    int count = 0;

    for (int step = from; step <= stop->step; step++)
        for (int row = 0; row < (step < stop->step ? stops_at_step(match, step) : stop->row); row++)
            count += kind_at(match, step, row) == stop->kind;
    return count;
}

/* The last answer that was chosen at a step, or NULL. */
static const struct encounter_option *answer_at(const struct match *match, int step)
{
    const struct stop_outcome *outcome = &expedition_of(match)->stops[step];
    const struct encounter *encounters = expedition_rules(match->setup.rules)->encounters;

    return outcome->answered ? &encounters[outcome->answered - 1].options[outcome->option] : NULL;
}

/* Whether the player fought at a step or, if it has not been entered, could do so. */
static bool may_be_battle(const struct match *match, int step)
{
    const struct stop_outcome *outcome = &expedition_of(match)->stops[step];
    bool entered = outcome->hp > 0;

    for (int row = 0; row < stops_at_step(match, step); row++)
        if ((!entered || row == outcome->row) && stop_kind_is_battle(kind_at(match, step, row)))
            return true;
    return false;
}

const struct encounter_option *stops_omen(const struct match *match, int from, int to)
{
    const struct encounter_option *answer = answer_at(match, from);

    if (!answer || !answer->has_twist)
        return NULL;
    for (int step = from + 1; step < to; step++)
        if (may_be_battle(match, step))
            return NULL;
    return answer;
}

static void gather_twists(const struct match *match, struct stop *stop)
{
    for (int i = 0; clause_at(match, i); i++)
        stop->twists[stop->twist_count++] = &clause_at(match, i)->twist;
    for (int from = stop->step - 1; from >= 0 && stop->twist_count < MAX_TWISTS; from--)
        if (stops_omen(match, from, stop->step))
            stop->twists[stop->twist_count++] = &answer_at(match, from)->twist;
}

static void deal_encounter(const struct match *match, struct stop *stop)
{
    const struct expedition_rules *content = expedition_rules(match->setup.rules);
    int candidates[MAX_ENCOUNTERS] = {0}, count = 0;

    for (int i = 0; i < content->encounter_count; i++)
        if (content->encounters[i].kind == stop->kind)
            candidates[count++] = i;
    stop->encounter = &content->encounters[candidates[stops_deal(
        expedition_of(match)->seed, PLAN_SALT, (int)stop->kind, max(count, 1),
        count_alike(match, stop, 0))]];

    const struct encounter_option *answer = answer_at(match, stop->step);
    if (answer && answer->shoot && expedition_of(match)->stops[stop->step].row == stop->row)
        stop->plan = &stop->encounter->shot;
}

static int draw_supply(const struct rules *rules, uint32_t seed)
{
    int sold[MAX_WEAPONS], count = 0;

    for (int weapon = 0; weapon < rules->weapon_count; weapon++)
        if (rules->weapons[weapon].shop_item.price > 0)
            sold[count++] = weapon;
    return count > 0 ? sold[draw(seed, PRIZE_SALT, 0, count)] : -1;
}

/* Lists the indexes of the plans that suit a stop, or of all its kind if none does. Returns how
 * many. */
static int list_plans(const struct stop *stop, int plans[MAX_PLANS_OF_KIND])
{
    const struct theatre *theatre = &stop->region->theatre;
    int all = theatre->plan_counts[stop->kind], count = 0;

    for (int i = 0; i < all; i++)
        plans[i] = i;
    for (int i = 0; i < all; i++)
        if (theatre->plans[stop->kind][i].opening == (stop->step == 0))
            plans[count++] = i;
    return count > 0 ? count : all;
}

static void deal_battle(const struct match *match, struct stop *stop, int first)
{
    const struct region *region = stop->region;
    uint32_t seed = region_seed(match, region);
    int plans[MAX_PLANS_OF_KIND] = {0}, count = list_plans(stop, plans);
    int dealt = stops_deal(seed, PLAN_SALT, PART_STRIDE * (1 + region->part) + (int)stop->kind,
                           count, count_alike(match, stop, first));

    stop->plan = &region->theatre.plans[stop->kind][plans[dealt]];
    gather_twists(match, stop);
    if (stop->step + 1 == stops_step_count(match))
        return;
    stop->prize = stop->kind == STOP_BATTLE
                      ? common_prizes[stops_deal(seed, PRIZE_SALT, stop->step,
                                                 COUNT_OF(common_prizes), stop->row)]
                      : FAMILY_RARE;
    stop->gold = clauses_gold(match, region->gold * (stop->kind == STOP_BATTLE ? 1 : 2));
    stop->supply = draw_supply(match->setup.rules, stop->seed);
}

struct stop stop_at(const struct match *match, int step, int row)
{
    int first;
    const struct region *region = stops_region(match, step, &first);
    struct stop stop = {.step = step,
                        .row = row,
                        .region = region,
                        .kind = kind_at(match, step, row),
                        .seed = chance(region_seed(match, region), step, STOP_SALT, row),
                        .supply = -1};
    const struct theatre *theatre = &stop.region->theatre;

    if (theatre->landscape_count > 0)
        stop.landscape =
            theatre->landscapes[draw(stop.seed, REGION_SALT, 0, theatre->landscape_count)];
    if (stop_kind_is_battle(stop.kind))
        deal_battle(match, &stop, first);
    else
        deal_encounter(match, &stop);
    return stop;
}

struct stop stop_current(const struct match *match)
{
    int step = expedition_of(match)->stop_count - 1;

    return stop_at(match, step, expedition_of(match)->stops[step].row);
}

int stops_battle_number(const struct match *match)
{
    const struct expedition *run = expedition_of(match);
    int entered = 0;

    for (int step = 0; step < run->stop_count; step++)
        entered += stop_kind_is_battle(kind_at(match, step, run->stops[step].row));
    return min(entered, match->round);
}

/* Between steps of one width, each stop leads straight on. Of two neighbours one leads across or,
 * with forks, both do. */
bool stops_are_linked(const struct match *match, int step, int from, int to)
{
    if (step == 0 || stops_at_step(match, step - 1) != stops_at_step(match, step) || from == to)
        return true;
    return abs(from - to) == 1 && (expedition_rules(match->setup.rules)->forks ||
                                   draw(expedition_of(match)->seed, LINK_SALT,
                                        step * STOP_ROWS + min(from, to), 2) == (from < to));
}
