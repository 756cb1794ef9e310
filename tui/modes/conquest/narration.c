#include "modes/conquest/narration.h"

#include "base/text.h"
#include "base/translate.h"
#include "modes/conquest/sim/contest.h"
#include "modes/conquest/sim/deploy.h"
#include "view/scene/flags.h"

void conquest_tell_event(char line[NARRATION_SIZE], const struct player_names *names,
                         const struct match *match, const struct event *event)
{
    char team = flags_letter(match, match_side(match, event->slot));

    (void)names;
    if (conquest_event_is(event, CONQUEST_CAPTURED))
        text_format(line, NARRATION_SIZE, _("Team %1$c takes point %2$d, %3$s."), team,
                    event->what + 1, flags_name(match, event->what));
    else if (conquest_event_is(event, CONQUEST_NEUTRALISED))
        text_format(line, NARRATION_SIZE, _("Team %1$c loses point %2$d, %3$s."), team,
                    event->what + 1, flags_name(match, event->what));
    else if (conquest_event_is(event, CONQUEST_SUPPLIED))
        text_format(line, NARRATION_SIZE, _("Team %1$c gets supplies: %2$s."), team,
                    D_(match->setup.rules->weapons[event->what].shop_item.title));
    else if (event->amount < 0)
        text_format(
            line, NARRATION_SIZE,
            Q_("Team %1$c gains %2$d ticket.", "Team %1$c gains %2$d tickets.", -event->amount),
            team, -event->amount);
    else
        text_format(
            line, NARRATION_SIZE,
            Q_("Team %1$c loses %2$d ticket.", "Team %1$c loses %2$d tickets.", event->amount),
            team, event->amount);
}

void conquest_tell_record(char line[NARRATION_SIZE], const struct player_names *names,
                          const struct record *record)
{
    if (record->kind == &order_record && record->what != ORDER_NONE)
        text_format(line, NARRATION_SIZE,
                    record->what == ORDER_ATTACK ? _("%1$s asks for an attack on point %2$d.")
                                                 : _("%1$s asks for the defence of point %2$d."),
                    names->names[record->slot], record->where + 1);
}

void conquest_tell_round(char line[NARRATION_SIZE], const struct match *match, int round,
                         const struct round_result *result)
{
    (void)round;
    if (result->winner == NOBODY)
        text_format(line, NARRATION_SIZE, _("The teams end level."));
    else
        text_format(line, NARRATION_SIZE,
                    result->ending == ENDING_TURNCAP
                        ? _("Team %c is ahead as the turns run out.")
                        : _("Team %c wins: the other has no tickets left."),
                    flags_letter(match, match_side(match, result->winner)));
}
