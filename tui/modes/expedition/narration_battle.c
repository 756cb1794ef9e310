#include "modes/expedition/narration_battle.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/expedition/sim/battle/flow.h"
#include "modes/expedition/sim/battle/goals.h"
#include "modes/expedition/sim/battle/threats.h"

#include <stdlib.h>

const char *narration_battle_word(const struct stop *stop)
{
    static const char *const objectives[OBJECTIVES] = {
        [OBJECTIVE_DESTROY] = N_("Fight"),  [OBJECTIVE_OUTLAST] = N_("Flood"),
        [OBJECTIVE_CROSS] = N_("Crossing"), [OBJECTIVE_HOLD] = N_("Hold"),
        [OBJECTIVE_ESCORT] = N_("Convoy"),  [OBJECTIVE_TOPPLE] = N_("Mast"),
        [OBJECTIVE_BOSS] = N_("Boss"),      [OBJECTIVE_DEFEND] = N_("Defence"),
    };

    return _(objectives[stop->plan->objective]);
}

void narration_objective(char line[NARRATION_SIZE], const struct rules *rules,
                         const struct stop *stop, int turns_left)
{
    static const char *const sentences[OBJECTIVES] = {
        [OBJECTIVE_DESTROY] = N_("Destroy every enemy."),
        [OBJECTIVE_CROSS] = N_("Get across to the flag."),
        [OBJECTIVE_ESCORT] = N_("See the convoy safely to the flag."),
        [OBJECTIVE_TOPPLE] = N_("Bring down the mast."),
    };
    enum objective objective = stop->plan->objective;

    if (stop->encounter)
        text_format(line, NARRATION_SIZE, _("You have one shot. The target: %s."),
                    D_(stop_enemy(rules, stop, FIRST_ENEMY)->title));
    else if (objective == OBJECTIVE_OUTLAST)
        text_format(
            line, NARRATION_SIZE,
            Q_("Outlast the flood for %d turn.", "Outlast the flood for %d turns.", turns_left),
            turns_left);
    else if (objective == OBJECTIVE_CROSS && stop->plan->chief_count > 0)
        text_format(line, NARRATION_SIZE, _("Destroy the %s, and reach the flag."),
                    D_(stop_enemy(rules, stop, FIRST_ENEMY)->title));
    else if (objective == OBJECTIVE_HOLD && stop->plan->chief_count > 0)
        text_format(line, NARRATION_SIZE,
                    Q_("Destroy the %1$s, and end %2$d turn in the ring.",
                       "Destroy the %1$s, and end %2$d turns in the ring.", max(turns_left, 0)),
                    D_(stop_enemy(rules, stop, FIRST_ENEMY)->title), max(turns_left, 0));
    else if (objective == OBJECTIVE_HOLD)
        text_format(
            line, NARRATION_SIZE,
            Q_("End %d turn in the flag's ring.", "End %d turns in the flag's ring.", turns_left),
            turns_left);
    else if (objective == OBJECTIVE_DEFEND)
        text_format(
            line, NARRATION_SIZE,
            Q_("Guard the village for %d turn.", "Guard the village for %d turns.", turns_left),
            turns_left);
    else if (objective == OBJECTIVE_TOPPLE && stop->plan->chief_count > 1)
        text_format(line, NARRATION_SIZE, "%s", _("Bring down every mast."));
    else if (stop->plan->spared == 1)
        text_format(line, NARRATION_SIZE, "%s", _("Destroy all but the last enemy."));
    else if (stop->plan->spared > 1)
        text_format(line, NARRATION_SIZE, _("Destroy all enemies but %d."), stop->plan->spared);
    else if (objective == OBJECTIVE_BOSS)
        text_format(line, NARRATION_SIZE, _("Destroy the %s. Use the ground."),
                    D_(stop_enemy(rules, stop, 1)->title));
    else
        text_format(line, NARRATION_SIZE, "%s", _(sentences[objective]));
}

void narration_bonus(char line[NARRATION_SIZE], const struct rules *rules, const struct stop *stop)
{
    int goal = stop_lineup(rules, stop).goal;

    text_format(line, NARRATION_SIZE, "%s",
                goal < 0 ? "" : D_(battle_rules(rules)->goals[goal].blurb));
}

void narration_bonus_progress(char line[NARRATION_SIZE], const struct match *match)
{
    const struct battle_goal *goal = goals_current(match);
    int count = battle_of(match)->goal_count;

    if (!goal || goals_are_lost(match))
        return;
    if (!goal->at_most && goals_are_met(match))
        text_append(line, NARRATION_SIZE, "%s", _("The bonus is won."));
    else
        text_append(line, NARRATION_SIZE, _("Bonus: %s"), D_(goal->blurb));
    if (count > 0 && !goal->at_once && (goal->at_most || count < goal->number))
        text_append(line, NARRATION_SIZE, " %d/%d", count, goal->number);
}

void narration_progress(char line[NARRATION_SIZE], const struct match *match)
{
    const struct battle_state *battle = battle_of(match);
    struct stop stop = stop_current(match);
    struct battle_plan plan = *stop.plan;

    if (plan.chief_count == 1 &&
        !(match->tanks[FIRST_ENEMY].alive && battle->units[FIRST_ENEMY].chief))
        plan.chief_count = 0;
    stop.plan = &plan;
    narration_objective(
        line, match->setup.rules, &stop,
        stop.plan->turns - (stop.plan->objective == OBJECTIVE_HOLD ? battle->held : battle->turns));
    if (battle->convoy != NOBODY && battle->on_site)
        text_format(line, NARRATION_SIZE, _("See the convoy to the flag: %d m to go."),
                    max(abs(match->flags[0].at.x - match->tanks[battle->convoy].at.x) / CELL_UNITS -
                            match->flags[0].radius,
                        1));
}

/* Whether the first enemy is a boss, or an event's target, that has just taken its present form. */
static bool chief_is_new(const struct match *match)
{
    const struct battle_state *battle = battle_of(match);

    return battle->units[FIRST_ENEMY].chief && match->tanks[FIRST_ENEMY].alive &&
           battle->units[FIRST_ENEMY].since == battle->turns &&
           (battle_unit(match, FIRST_ENEMY)->attack_count > 0 || stop_current(match).encounter);
}

void narration_briefing(char line[NARRATION_SIZE], const struct match *match)
{
    const struct enemy *first;

    if (!battle_of(match)->on_site)
        return;
    first = battle_unit(match, FIRST_ENEMY);
    if (match->round == 1)
        text_format(
            line, NARRATION_SIZE, "%s",
            _("Red ground is struck after your turn. Move an enemy, and its shot moves too."));
    else if (chief_is_new(match))
        text_format(line, NARRATION_SIZE, "%s: %s", D_(first->title), D_(first->blurb));
}

static bool is_on_the_field(const struct match *match, const struct enemy *kind)
{
    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++)
        if (match->tanks[slot].alive && battle_unit(match, slot) == kind)
            return true;
    return false;
}

/* Describes a boss that has changed, or an announced reinforcement of a kind that is not here. */
static void describe_newcomer(char line[NARRATION_SIZE], const struct match *match)
{
    const struct battle_state *battle = battle_of(match);
    const struct enemy *first = battle_unit(match, FIRST_ENEMY);

    if (chief_is_new(match) && battle->turns > 0) {
        text_format(line, NARRATION_SIZE, "%s", D_(first->blurb));
    } else if (battle->units[FIRST_ENEMY].wary && match->tanks[FIRST_ENEMY].alive) {
        text_format(line, NARRATION_SIZE, "%s", _("Burial does not stop it in two turns running."));
    } else if (first->most_harm && match->tanks[FIRST_ENEMY].alive && battle->turns <= 1) {
        text_format(line, NARRATION_SIZE, _("It loses at most %d hull in a turn."),
                    first->most_harm);
    } else if (battle->coming.announced) {
        const struct enemy *coming =
            &battle_rules(match->setup.rules)->enemies[battle->coming.kind];

        if (!is_on_the_field(match, coming))
            text_format(line, NARRATION_SIZE, "+%s: %s", D_(coming->title), D_(coming->blurb));
    }
}

void narration_threat(char line[NARRATION_SIZE], const struct match *match)
{
    const struct battle_state *battle = battle_of(match);
    struct battle_report report = battle_report(match);

    *line = '\0';
    if (report.wards_lost > 0 && report.wards_lost == report.wards - 1 &&
        stop_current(match).plan->objective != OBJECTIVE_BOSS)
        text_format(line, NARRATION_SIZE, "%s", _("If the last ⌂ falls, the battle is lost."));
    else if (battle->on_site)
        describe_newcomer(line, match);
    else if (battle->threat_count > 0)
        text_format(line, NARRATION_SIZE, _("%s: the marks are struck after your turn."),
                    D_(threat_attack(match, &battle->threats[0])->title));
}

void narration_battle_event(char line[NARRATION_SIZE], const struct match *match,
                            const struct event *event)
{
    const struct battle_rules *content = battle_rules(match->setup.rules);

    if (event->mode_kind == BATTLE_CHANGE)
        text_format(line, NARRATION_SIZE, "%s", D_(content->enemies[event->what].change));
    else if (event->mode_kind == BATTLE_YIELD)
        text_format(line, NARRATION_SIZE, _("The %s gives up."),
                    D_(content->enemies[event->what].title));
    else if (event->mode_kind == BATTLE_GOAL)
        text_format(line, NARRATION_SIZE, "%s", _("The bonus is won."));
    else if (!battle_of(match)->on_site || event->slot == NOBODY)
        text_format(line, NARRATION_SIZE, _("%s!"), D_(content->attacks[event->what].title));
}

void narration_battle_end(char line[NARRATION_SIZE], const struct round_result *result)
{
    text_format(line, NARRATION_SIZE, "%s",
                result->winner != NOBODY        ? _("The battle is won.")
                : result->ending == ENDING_WIPE ? _("Your tank is destroyed.")
                : result->ending == ENDING_FAILED
                    ? _("What you guarded is lost, and the reward with it.")
                    : _("The enemy breaks off, and there is no reward."));
}

void narration_enemy_name(char name[PLAYER_NAME_SIZE], const struct rules *rules,
                          const struct stop *stop, int slot)
{
    text_format(name, PLAYER_NAME_SIZE, "%s%s", D_(stop_enemy_name(rules, stop, slot, 0)),
                D_(stop_enemy_name(rules, stop, slot, 1)));
}

void narration_name_enemies(struct player_names *names, const struct match *match)
{
    int step = expedition_of(match)->stop_count - 1 -
               (match->phase == PHASE_SHOP && expedition_of(match)->stage == STAGE_BATTLE);

    for (int slot = FIRST_ENEMY; battle_of(match)->on_site && slot < match->setup.player_count;
         slot++)
        text_format(names->names[slot], PLAYER_NAME_SIZE, "%s",
                    D_(battle_unit(match, slot)->title));
    if (battle_of(match)->on_site)
        return;
    while (step >= 0 && !stop_at(match, step, expedition_of(match)->stops[step].row).plan)
        step--;
    if (step < 0)
        return;

    struct stop stop = stop_at(match, step, expedition_of(match)->stops[step].row);
    for (int slot = 1; slot < match->setup.player_count; slot++)
        narration_enemy_name(names->names[slot], match->setup.rules, &stop, slot);
}
