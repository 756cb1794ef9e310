#include "view/narration/circumstances.h"

#include "base/text.h"
#include "base/translate.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/tank.h"

#define word(circumstance, wording, ...)                                                           \
    text_format((circumstance).texts[wording], CIRCUMSTANCE_SIZE, __VA_ARGS__)

/* `harm` is in HP for each turn, and below 0 for what heals. */
static struct circumstance named(const char *name, int harm)
{
    struct circumstance made = {.harm = harm, .grave = harm > 0, .status = -1};

    /* TRANSLATORS: What lasts on a tank, and what it does to its HP: "drowning -22 a turn". */
    word(made, WORDING_FULL, harm ? _("%1$s %2$+d a turn") : "%1$s", name, -harm);
    word(made, WORDING_SHORT, harm ? "%s %+d" : "%s", name, -harm);
    word(made, WORDING_BARE, "%s", name);
    return made;
}

static struct circumstance of_liquid(const struct match *match, int slot, enum material liquid)
{
    /* A tank that spends its move on digging out is spared for that turn. */
    bool is_spared = match->tanks[slot].buried && match->setup.rules->ground.dig_first;
    int harm = is_spared ? 0 : hazard_harm(match, slot, liquid);

    if (hazard_of(liquid)->burns)
        return named(material_row(liquid)->alight ? _("in fire") : _("in lava"), harm);
    return named(harm > 0 ? _("drowning") : _("submerged"), harm);
}

static struct circumstance of_burial(const struct match *match, int slot)
{
    const struct rules *rules = match->setup.rules;
    struct circumstance made = named(
        _("buried"),
        rules->ground.dig_first ? 0 : tank_ground_harm(match, slot, rules->physics.burial_harm));

    if (rules->ground.dig_first) {
        word(made, WORDING_FULL, _("buried: loses its move"));
        word(made, WORDING_SHORT, _("buried: no move"));
    }
    made.grave = true;
    return made;
}

/* `ending` says that the status wears off with the shot that is now being aimed. */
static struct circumstance of_status(const struct rules *rules, int index, bool ending)
{
    const struct status *status = &rules->statuses[index];
    const char *title = D_(status->title);
    struct circumstance made = named(title, status->effect == STATUS_BURN ? status->amount : 0);
    int change = status->effect == STATUS_ARMOUR   ? status->amount - PERCENT
                 : status->effect == STATUS_TRAITS ? status->traits[TRAIT_BLAST_HARM]
                                                   : 0;

    /* TRANSLATORS: A status, and how it changes the harm of a hit: "Dug in: harm -60%". */
    if (change)
        word(made, WORDING_FULL, _("%1$s: harm %2$+d%%"), title, change);
    if (change && ending)
        word(made, WORDING_FULL, _("%s until it fires"), title);
    made.status = index;
    return made;
}

static void insert(struct circumstance list[], int count, struct circumstance added)
{
    for (; count > 0 &&
           (list[count - 1].harm < added.harm || (added.grave && !list[count - 1].grave));
         count--)
        list[count] = list[count - 1];
    list[count] = added;
}

int circumstances_list(struct circumstance list[MAX_CIRCUMSTANCES], const struct match *match,
                       int slot, struct point at)
{
    const struct tank *tank = &match->tanks[slot];
    int count = 0;

    if (!tank->alive || match->phase != PHASE_ROUND)
        return 0;

    enum material liquid = tank_liquid(match, at);
    if (liquid != EMPTY)
        insert(list, count++, of_liquid(match, slot, liquid));
    if (tank->buried)
        insert(list, count++, of_burial(match, slot));
    if (tank->sheltered)
        insert(list, count++, named(_("sheltered"), 0));
    for (int i = 0; i < match->setup.rules->status_count; i++)
        if (tank->statuses[i])
            insert(
                list, count++,
                of_status(match->setup.rules, i, slot == match->active && tank->statuses[i] == 1));
    return count;
}
