#include "view/narration/narration.h"

#include "base/text.h"
#include "base/translate.h"
#include "sim/results/ranking.h"
#include "sim/results/resignation.h"
#include "sim/tanks/skill.h"
#include "sim/tanks/traits.h"
#include "view/legend.h"
#include "view/mode_view.h"
#include "view/scene/ruler.h"

#include <stdlib.h>

enum { LANDSLIDE_MOVES = 25000 };

#define tell(line, ...) text_format(line, NARRATION_SIZE, __VA_ARGS__)

bool narration_missed(const struct recap *recap)
{
    for (int i = 0; i < recap->event_count; i++)
        if (event_spec(recap->events[i].kind)->flags & BLOW && recap->events[i].slot != recap->slot)
            return false;
    return recap->target != NOBODY;
}

/* Whether it missed by more in height than in range. */
static bool missed_in_height(const struct recap *recap)
{
    return abs(recap->high_px) > 2 * abs(recap->long_px);
}

void narration_range(char line[NARRATION_SIZE], const struct recap *recap)
{
    if (missed_in_height(recap))
        tell(line, recap->high_px < 0 ? _("%d m below") : _("%d m above"),
             ruler_metres(abs(recap->high_px)));
    else
        tell(line, recap->long_px < 0 ? _("%d m short") : _("%d m long"),
             ruler_metres(abs(recap->long_px)));
}

static void tell_miss(char line[NARRATION_SIZE], const char *target, const struct recap *recap)
{
    if (missed_in_height(recap))
        tell(line,
             recap->high_px < 0 ? _("The shot lands %1$d m below %2$s.")
                                : _("The shot lands %1$d m above %2$s."),
             ruler_metres(abs(recap->high_px)), target);
    else
        tell(line,
             recap->long_px < 0 ? _("The shot lands %1$d m short of %2$s.")
                                : _("The shot lands %1$d m beyond %2$s."),
             ruler_metres(abs(recap->long_px)), target);
}

static const char *fate_of_dud(struct point end)
{
    if (end.x < 0)
        return _("It flies off the map to the left.");
    if (end.x >= GRID_WIDTH * CELL_UNITS)
        return _("It flies off the map to the right.");
    return end.y >= GRID_HEIGHT * CELL_UNITS ? _("It drops out of the world.")
                                             : _("Nothing goes off.");
}

void narration_outcome(char line[NARRATION_SIZE], const struct player_names *names,
                       const struct recap *recap)
{
    *line = '\0';
    if (narration_missed(recap))
        tell_miss(line, names->names[recap->target], recap);
    else if (recap->laid)
        tell(line, _("It lies in wait."));
    else if (recap->detonations == 0 && recap_has_event(recap, EVENT_FIRE, ANY_SLOT))
        tell(line, "%s", fate_of_dud(recap->end));
    if (recap->moved >= LANDSLIDE_MOVES)
        text_append(line, NARRATION_SIZE, "%s%s", *line ? " " : "",
                    _("The ground shifts and settles."));
}

void narration_refusal(char line[NARRATION_SIZE], const struct match *match, int slot,
                       int shop_item)
{
    int number = 0;
    enum refusal refusal = match_refusal(match, slot, shop_item, &number);

    *line = '\0';
    switch (refusal) {
    case REFUSAL_NONE:
        break;
    case REFUSAL_NO_STOCK:
        tell(line, _("you have none"));
        break;
    case REFUSAL_TOO_EARLY:
        tell(line, _("not before round %d"), number);
        break;
    case REFUSAL_BURIED:
        tell(line, _("not while buried"));
        break;
    case REFUSAL_COOLING:
        tell(line, Q_("cooling down for %d more turn", "cooling down for %d more turns", number),
             number);
        break;
    case REFUSAL_WINDING:
        tell(line,
             Q_("a wind-up has %d more turn to go", "a wind-up has %d more turns to go", number),
             number);
        break;
    case REFUSAL_IN_EFFECT:
        tell(line, _("already in effect"));
        break;
    case REFUSAL_STATUS:
        tell(line, _("not with %s on you"), D_(match->setup.rules->statuses[number].title));
        break;
    }
}

static void name_side(char line[NARRATION_SIZE], const struct player_names *names,
                      const struct match *match, int slot)
{
    if (match_has_teams(match))
        text_append(line, NARRATION_SIZE, _("Team %c"), 'A' + match->setup.teams[slot]);
    else
        text_append(line, NARRATION_SIZE, "%s", names->names[slot]);
}

void narration_opening(char line[NARRATION_SIZE], const struct player_names *names,
                       const struct match *match)
{
    *line = '\0';
    if (mode_view(match->setup.mode)->tell_opening)
        mode_view(match->setup.mode)->tell_opening(line, names, match);
    if (!*line)
        tell(line, _("Round %1$d begins. %2$s shoots first."), match->round,
             names->names[match->active]);
}

void narration_name_tanks(struct player_names *names, const struct match *match)
{
    if (mode_view(match->setup.mode)->name_tanks)
        mode_view(match->setup.mode)->name_tanks(names, match);
}

void narration_round(char line[NARRATION_SIZE], const struct player_names *names,
                     const struct match *match, int round, const struct round_result *result)
{
    *line = '\0';
    if (mode_view(match->setup.mode)->tell_round) {
        mode_view(match->setup.mode)->tell_round(line, match, round, result);
        return;
    }
    if (result->winner == NOBODY) {
        tell(line,
             result->ending == ENDING_WIPE ? _("Nobody survives round %d.")
                                           : _("Round %d is a draw."),
             round);
        return;
    }

    char side[NARRATION_SIZE] = "";
    name_side(side, names, match, result->winner);
    tell(line,
         result->ending == ENDING_TURNCAP ? _("%1$s wins round %2$d on HP, as the turns run out.")
                                          : _("%1$s wins round %2$d."),
         side, round);
}

void narration_match(char line[NARRATION_SIZE], const struct player_names *names,
                     const struct match *match)
{
    unsigned leaders = ranking_of_match(match).leaders, teams_named = 0;
    char named[NARRATION_SIZE] = "", side[NARRATION_SIZE];
    int sides = 0;

    *line = '\0';
    if (mode_view(match->setup.mode)->tell_match) {
        mode_view(match->setup.mode)->tell_match(line, names, match);
        return;
    }
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        unsigned team = 1u << match->setup.teams[slot];

        if (!(leaders >> slot & 1) || teams_named & team)
            continue;
        teams_named |= team;
        *side = '\0';
        name_side(side, names, match, slot);
        tell(line, sides++ ? _("%2$s and %1$s") : "%1$s", side, named);
        tell(named, "%s", line);
    }
    tell(line,
         sides > 1                  ? _("%s share the lead.")
         : resignation_ended(match) ? _("%s wins by resignation.")
                                    : _("%s wins the match."),
         named);
}

static void tell_unmet(char line[NARRATION_SIZE], const struct rules *rules, const char *skill,
                       const struct condition *condition)
{
    static const char *const sentences[][2] = {
        [CONDITION_JUMPED] = {N_("%1$s needs a jump first."), N_("%1$s cannot follow a jump.")},
        [CONDITION_MOVED] = {N_("%1$s needs a move first."), N_("%1$s cannot follow a move.")},
        [CONDITION_ON] = {N_("%1$s works only on %2$s."), N_("%1$s does not work on %2$s.")},
        [CONDITION_IN] = {N_("%1$s works only in %2$s."), N_("%1$s does not work in %2$s.")},
        [CONDITION_AFTER_WEAPON] = {N_("%1$s must come in the turn after %2$s."),
                                    N_("%1$s cannot come in the turn after %2$s.")},
        [CONDITION_AFTER_SKILL] = {N_("%1$s must come in the turn after %2$s."),
                                   N_("%1$s cannot come in the turn after %2$s.")},
    };
    const char *what = condition->kind == CONDITION_AFTER_SKILL
                           ? D_(rules->skills[condition->what].title)
                       : condition->kind == CONDITION_AFTER_WEAPON
                           ? D_(rules->weapons[condition->what].shop_item.title)
                           : legend_material_name((enum material)condition->what);

    tell(line, _(sentences[condition->kind][condition->negated]), skill, what);
}

void narration_skill_refusal(char line[NARRATION_SIZE], const struct match *match, int slot,
                             const struct trip *trip)
{
    const struct rules *rules = match->setup.rules;
    const struct tank *tank = &match->tanks[slot];
    const struct condition *unmet = NULL;
    enum skill_refusal refusal = skill_refusal(match, slot, trip, &unmet);
    int turns = tank->skill_turns;

    for (enum skill_phase phase = skill_phase_after(tank->skill_phase);
         refusal == SKILL_UNDER_WAY && phase != SKILL_READY; phase = skill_phase_after(phase))
        turns += rules->skills[tank->skill].phases[phase].turns;
    *line = '\0';
    if (refusal == SKILL_LACKING)
        tell(line, _("Your tank has no skill."));
    else if (refusal == SKILL_UNDER_WAY)
        tell(line,
             Q_("%1$s is ready again in %2$d turn.", "%1$s is ready again in %2$d turns.", turns),
             D_(rules->skills[tank->skill].title), turns);
    else if (refusal == SKILL_UNMET)
        tell_unmet(line, rules, D_(rules->skills[tank_skill(match, slot)].title), unmet);
}

void narration_resignation(char line[NARRATION_SIZE], const struct player_names *names,
                           const struct match *match, const struct record *record)
{
    tell(line,
         record->what == RESIGNED_ON_TIME ? _("%s has run out of time.")
         : match->phase == PHASE_OVER     ? _("%s gives up.")
                                          : _("%s gives up, and the computer drives on."),
         names->names[record->slot]);
}

void narration_promotion(char line[NARRATION_SIZE], const struct player_names *names,
                         const struct rules *rules, int slot, int upgrade)
{
    tell(line, _("%1$s is promoted: %2$s."), names->names[slot],
         D_(rules->upgrades[upgrade].title));
}
