#include "modes/practice/mode.h"

#include "base/translate.h"
#include "sim/results/score.h"
#include "sim/shop_item.h"

enum { SHOOTER = 0 };

static int open_round(struct match *match)
{
    for (int i = 0; i < rules_shop_item_count(match->setup.rules); i++)
        shop_item_set_stock(match, SHOOTER, i, ENDLESS);
    return SHOOTER;
}

static int next_player(struct match *match)
{
    return match->active;
}

static bool takes_turns(const struct match *match, int slot)
{
    return slot == match->active;
}

const struct mode practice_mode = {
    .name = "practice",
    .title = N_("Practice range"),
    .free_stock = true,
    .open_round = open_round,
    .next_player = next_player,
    .takes_turns = takes_turns,
    .judge = score_judge_survival,
    .score = score_by_economy,
};
