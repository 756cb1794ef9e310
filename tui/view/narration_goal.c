/* Goals, and how they turned out. */
#include "base/text.h"
#include "base/translate.h"
#include "modes/breakthrough/mode.h"
#include "modes/puzzle/mode.h"
#include "view/flags.h"
#include "view/narration.h"
#include "view/narration_run.h"

void narration_goal(char line[NARRATION_SIZE], const struct match *match)
{
    const struct map *map = match->setup.map;
    int shots = map ? map->goal.shots : 0, targets = 0, friends = 0;

    *line = '\0';
    if (match->setup.mode->solo && match->phase == PHASE_ROUND)
        narration_progress(line, match);
    if (match->setup.mode != &puzzle_mode || shots == 0)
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

void narration_puzzle(char line[NARRATION_SIZE], const struct match *match,
                      const struct round_result *result)
{
    if (result->winner != NOBODY)
        text_format(line, NARRATION_SIZE,
                    Q_("Solved with %d shot.", "Solved with %d shots.", result->turns),
                    result->turns);
    else if (!match->tanks[0].alive)
        text_format(line, NARRATION_SIZE, _("Not solved: you were destroyed."));
    else if (result->ending == ENDING_WIPE)
        text_format(line, NARRATION_SIZE, _("Not solved: a friend was destroyed."));
    else
        text_format(line, NARRATION_SIZE, _("Not solved: there are no shots left."));
}

void narration_front(char line[NARRATION_SIZE], const struct match *match, int round,
                     const struct round_result *result)
{
    int side = result->winner == NOBODY ? NOBODY : match_side(match, result->winner);
    char team = flags_letter(match, side);

    if (side == NOBODY)
        text_format(line, NARRATION_SIZE, _("The teams end level."));
    else if (match->setup.mode == &breakthrough_mode)
        text_format(line, NARRATION_SIZE,
                    side == (round - 1) % SIDES ? _("Team %c breaks through.")
                                                : _("Team %c holds the line."),
                    team);
    else
        text_format(line, NARRATION_SIZE,
                    result->ending == ENDING_TURNCAP
                        ? _("Team %c is ahead as the turns run out.")
                        : _("Team %c wins: the other has no tickets left."),
                    team);
}
