#include "modes/conquest/bot_view.h"

#include "modes/conquest/sim/contest.h"
#include "modes/conquest/sim/deploy.h"

static json_t *side_json(const struct match *match, int side)
{
    const struct conquest *conquest = conquest_of(match);

    return json_pack("{si si sb si si}", "tickets", conquest->tickets[side], "drain",
                     conquest_drain(match, side), "attacks", conquest->attacker == side, "baseX",
                     conquest->bases[side].x, "baseY", conquest->bases[side].y);
}

void conquest_put_view(json_t *question, const struct match *match, int slot)
{
    const struct conquest *conquest = conquest_of(match);
    const struct order *order = &conquest->orders[match_side(match, slot)];
    json_t *flags = json_object_get(question, "flags"), *tanks = json_object_get(question, "tanks");

    if (match->phase != PHASE_ROUND)
        return;
    for (int i = 0; i < match->flag_count; i++)
        json_object_set_new(json_array_get(flags, (size_t)i), "open",
                            json_boolean(conquest_is_open(match, i)));
    for (int other = 0; other < match->setup.player_count; other++)
        json_object_set_new(json_array_get(tanks, (size_t)other), "waits",
                            json_integer(conquest->waits[other] ? conquest->waits[other] - 1 : 0));
    json_object_update_new(
        question, json_pack("{si s[oo] si s{ss si}}", "side", match_side(match, slot), "sides",
                            side_json(match, 0), side_json(match, 1), "cyclesLeft",
                            conquest_rules(match)->cycles - conquest_cycles(match), "order", "what",
                            order_record.what.words[order->kind], "point",
                            order->kind == ORDER_NONE ? 0 : order->flag + 1));
}
