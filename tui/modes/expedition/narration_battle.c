#include "modes/expedition/narration_battle.h"

#include "base/text.h"
#include "base/translate.h"

const char *narration_battle_word(const struct stop *stop)
{
    static const char *const objectives[OBJECTIVES] = {
        [OBJECTIVE_DESTROY] = N_("Fight"),  [OBJECTIVE_OUTLAST] = N_("Flood"),
        [OBJECTIVE_CROSS] = N_("Crossing"), [OBJECTIVE_HOLD] = N_("Hold"),
        [OBJECTIVE_ESCORT] = N_("Convoy"),  [OBJECTIVE_TOPPLE] = N_("Mast"),
        [OBJECTIVE_BOSS] = N_("Boss"),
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

    if (objective == OBJECTIVE_OUTLAST)
        text_format(
            line, NARRATION_SIZE,
            Q_("Outlast the flood for %d turn.", "Outlast the flood for %d turns.", turns_left),
            turns_left);
    else if (objective == OBJECTIVE_HOLD)
        text_format(
            line, NARRATION_SIZE,
            Q_("End %d turn in the flag's ring.", "End %d turns in the flag's ring.", turns_left),
            turns_left);
    else if (objective == OBJECTIVE_BOSS)
        text_format(line, NARRATION_SIZE, _("Destroy the %s. Use the ground."),
                    D_(stop_enemy(rules, stop, 1)->title));
    else
        text_format(line, NARRATION_SIZE, "%s", _(sentences[objective]));
}

void narration_progress(char line[NARRATION_SIZE], const struct match *match)
{
    const struct battle_state *battle = battle_of(match);
    struct stop stop = stop_current(match);

    narration_objective(
        line, match->setup.rules, &stop,
        stop.plan->turns - (stop.plan->objective == OBJECTIVE_HOLD ? battle->held : battle->turns));
}

void narration_threat(char line[NARRATION_SIZE], const struct match *match)
{
    const struct threat *threat = &battle_of(match)->threat;

    *line = '\0';
    if (threat->count > 0)
        text_format(line, NARRATION_SIZE, _("%s: the marks are struck after your turn."),
                    D_(battle_rules(match->setup.rules)->attacks[threat->attack].title));
}

void narration_battle_end(char line[NARRATION_SIZE], const struct round_result *result)
{
    text_format(line, NARRATION_SIZE, "%s",
                result->winner != NOBODY        ? _("The battle is won.")
                : result->ending == ENDING_WIPE ? _("Your tank is destroyed.")
                : result->ending == ENDING_FAILED
                    ? _("The convoy is lost, and the reward with it.")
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

    while (step >= 0 && stop_at(match, step, expedition_of(match)->stops[step].row).encounter)
        step--;
    if (step < 0)
        return;

    struct stop stop = stop_at(match, step, expedition_of(match)->stops[step].row);
    for (int slot = 1; slot < match->setup.player_count; slot++)
        narration_enemy_name(names->names[slot], match->setup.rules, &stop, slot);
}
