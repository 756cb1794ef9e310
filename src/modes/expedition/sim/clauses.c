#include "modes/expedition/sim/clauses.h"

#include <stddef.h>

const struct clause *clause_at(const struct match *match, int index)
{
    const struct expedition_rules *content = expedition_rules(match->setup.rules);
    int tiers = match->setup.tier - 1;

    if (index < tiers)
        return &content->tiers[index];
    return index == tiers && match->setup.twist ? &content->dailies[match->setup.twist - 1] : NULL;
}

int clauses_repair(const struct match *match, int hp)
{
    for (int i = 0; clause_at(match, i) && hp > 0; i++)
        hp = hp * clause_at(match, i)->repair / PERCENT;
    return hp;
}

int clauses_gold(const struct match *match, int gold)
{
    for (int i = 0; clause_at(match, i) && gold > 0; i++)
        gold = gold * clause_at(match, i)->gold / PERCENT;
    return gold;
}

bool clauses_bolt_upgrades(const struct match *match)
{
    for (int i = 0; clause_at(match, i); i++)
        if (clause_at(match, i)->bolted)
            return true;
    return false;
}
