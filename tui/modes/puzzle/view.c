/* A puzzle's goal, and how it turned out. */
#include "base/text.h"
#include "base/translate.h"
#include "modes/puzzle/tui.h"
#include "view/mode_view.h"
#include "view/player_style.h"

static void tell_goal(char line[NARRATION_SIZE], const struct match *match)
{
    const struct map *map = match->setup.map;
    int shots = map ? map->goal.shots : 0, targets = 0, friends = 0;

    if (shots == 0)
        return;
    for (int slot = 1; slot < match->setup.player_count; slot++) {
        targets += match_opposed(match, 0, slot);
        friends += match_allied(match, 0, slot);
    }
    if (map->goal.kind == GOAL_REACH)
        text_format(line, NARRATION_SIZE,
                    Q_("Reach the flag in %d turn.", "Reach the flag in %d turns.", shots), shots);
    else if (targets == 1)
        text_format(
            line, NARRATION_SIZE,
            Q_("Destroy the target with %d shot.", "Destroy the target with %d shots.", shots),
            shots);
    else
        text_format(line, NARRATION_SIZE,
                    Q_("Destroy all the targets with %d shot.",
                       "Destroy all the targets with %d shots.", shots),
                    shots);
    if (friends > 0)
        text_append(line, NARRATION_SIZE, " %s",
                    Q_("Spare your friend.", "Spare your friends.", friends));
}

static void tell_round(char line[NARRATION_SIZE], const struct match *match, int round,
                       const struct round_result *result)
{
    (void)round;
    if (result->winner != NOBODY)
        text_format(line, NARRATION_SIZE,
                    Q_("Solved with %d shot.", "Solved with %d shots.", result->turns),
                    result->turns);
    else if (result->ending == ENDING_RESIGNED)
        text_format(line, NARRATION_SIZE, _("Not solved: you gave up."));
    else if (!match->tanks[0].alive)
        text_format(line, NARRATION_SIZE, _("Not solved: you were destroyed."));
    else if (result->ending == ENDING_WIPE)
        text_format(line, NARRATION_SIZE, _("Not solved: a friend was destroyed."));
    else
        text_format(line, NARRATION_SIZE, _("Not solved: there are no shots left."));
}

static void tell_opening(char line[NARRATION_SIZE], const struct player_names *names,
                         const struct match *match)
{
    const struct rules *rules = match->setup.rules;
    char stock[NARRATION_SIZE] = "";

    (void)names;
    if (!match->setup.map)
        return;
    for (int weapon = 1; weapon < rules->weapon_count; weapon++)
        if (match_stock(match, 0, weapon) != 0)
            text_append(stock, sizeof stock, "%s%s", *stock ? ", " : "",
                        D_(rules->weapons[weapon].shop_item.title));
    if (*stock)
        text_format(line, NARRATION_SIZE, _("%1$s. You have: %2$s."), D_(match->setup.map->title),
                    stock);
    else
        text_format(line, NARRATION_SIZE, "%s", D_(match->setup.map->title));
}

/* Names would cover the ground that has to be read, so only a friend has so much as a badge. */
static bool word_tank(struct tank_words *words, const struct animation *animation, int slot)
{
    if (slot != 0 && match_allied(&animation->match, 0, slot))
        player_style_badge(words->badge, &animation->match, slot);
    words->nameless = slot != 0;
    return slot != 0;
}

const struct mode_view puzzle_view = {.tell_opening = tell_opening,
                                      .tell_round = tell_round,
                                      .tell_goal = tell_goal,
                                      .word_tank = word_tank,
                                      .hides_dangers = true};
