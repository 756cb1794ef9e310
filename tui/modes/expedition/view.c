/* What an expedition adds to the narration and to the field. */
#include "base/text.h"
#include "base/translate.h"
#include "modes/expedition/marks.h"
#include "modes/expedition/narration_battle.h"
#include "modes/expedition/sim/battle/flow.h"
#include "modes/expedition/sim/stops.h"
#include "modes/expedition/tui.h"
#include "view/mode_view.h"

static void tell_event(char line[NARRATION_SIZE], const struct player_names *names,
                       const struct match *match, const struct event *event)
{
    (void)names;
    narration_battle_event(line, match, event);
}

static void tell_opening(char line[NARRATION_SIZE], const struct player_names *names,
                         const struct match *match)
{
    narration_briefing(line, match);
    if (!*line)
        text_format(line, NARRATION_SIZE, _("Battle %1$d begins. %2$s shoots first."),
                    stops_battle_number(match), names->names[match->active]);
}

static void tell_round(char line[NARRATION_SIZE], const struct match *match, int round,
                       const struct round_result *result)
{
    (void)match;
    (void)round;
    narration_battle_end(line, result);
}

static void tell_match(char line[NARRATION_SIZE], const struct player_names *names,
                       const struct match *match)
{
    text_format(line, NARRATION_SIZE,
                expedition_of(match)->won ? _("%s wins the expedition.")
                                          : _("%s's expedition is over."),
                names->names[0]);
}

static const char *side_at_play(const struct match *match)
{
    return battle_is_volley(match) ? _("The enemy's turn") : NULL;
}

const struct mode_view expedition_view = {
    .tell_event = tell_event,
    .tell_opening = tell_opening,
    .tell_round = tell_round,
    .tell_match = tell_match,
    .tell_goal = narration_progress,
    .tell_bonus = narration_bonus_progress,
    .tell_threat = narration_threat,
    .name_tanks = narration_name_enemies,
    .add_marks = marks_of_battle,
    .word_tank = marks_word_tank,
    .side_at_play = side_at_play,
    .hides_trails = true,
};
