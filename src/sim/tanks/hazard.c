#include "sim/tanks/hazard.h"

#include "base/translate.h"
#include "sim/tanks/traits.h"

static const struct hazard WATER_HAZARD = {
    .cushions = true,
    .trait = TRAIT_WATER_HARM,
    .event = EVENT_DROWNING,
    .warning = N_("it is under water"),
};

static const struct hazard LAVA_HAZARD = {
    .burns = true,
    .trait = TRAIT_LAVA_HARM,
    .event = EVENT_LAVA,
    .warning = N_("it is in lava"),
};

static const struct hazard OIL_HAZARD = {
    .trait = TRAIT_WATER_HARM,
    .event = EVENT_DROWNING,
    .warning = N_("it is under oil"),
};

static const struct hazard BURNING_OIL_HAZARD = {
    .burns = true,
    .trait = TRAIT_FIRE_HARM,
    .event = EVENT_BURNED,
    .warning = N_("it is in fire"),
};

const struct hazard *hazard_of(enum material material)
{
#define HAZARD_ROW(NAME, number, form, ...) IF_LIQUID(form, [NAME] = &NAME##_HAZARD, )
    static const struct hazard *const rows[MATERIALS] = {EACH_MATERIAL(HAZARD_ROW)};
    static const struct hazard none;

    return rows[material] ? rows[material] : &none;
}

int hazard_base_harm(const struct rules *rules, enum material liquid)
{
    if (material_row(liquid)->alight)
        return rules->fire.harm;
    return hazard_of(liquid)->burns ? rules->liquids.lava_harm : rules->liquids.drown_harm;
}

int hazard_harm(const struct match *match, int tank, enum material liquid)
{
    if (liquid == EMPTY)
        return 0;
    return hazard_base_harm(match->setup.rules, liquid) *
           tank_trait(match, tank, hazard_of(liquid)->trait) / PERCENT;
}
