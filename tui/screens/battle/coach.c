#include "screens/battle/coach.h"

#include "base/text.h"
#include "base/translate.h"
#include "game/quick_match.h"
#include "library/stats.h"
#include "sim/trig.h"

enum {
    OVERHEAD = 90 * CELL_UNITS, /* a shell that ends farther above the prop has struck its load */
    STEEP = 550, /* tenths of a degree above level, beyond which few powers find the prop */
    FLAT = 150,  /* tenths of a degree above level, below which only great powers reach the prop */
};

/* The active player's last turn, or NULL. */
static const struct recap *last_own_turn(const struct game *game)
{
    for (int turn = game->match.turn; turn > 0; turn--)
        if (game_recap(game, turn)->slot == game->match.active)
            return game_recap(game, turn);
    return NULL;
}

/* Whether the active player has had two turns, and brought nothing down on anybody. */
static bool has_missed_twice(const struct game *game)
{
    int misses = 0;

    for (int turn = 1; turn <= game->match.turn; turn++) {
        if (game_recap(game, turn)->slot != game->match.active)
            continue;
        if (stats_shot(game, turn).collapse >= DANGER_LEAST_HARM)
            return false;
        misses++;
    }
    return misses >= 2;
}

/*
 * Says what is wrong with a barrel at `angle`, or returns NULL if it can find the prop. The
 * sentence takes the name of the key `*key`.
 */
static const char *fault_of_barrel(const struct match *match, int angle, struct spot prop,
                                   enum action *key)
{
    bool rightward = prop.x * CELL_UNITS > match->tanks[match->active].at.x;
    int above_level = rightward ? angle : ANGLE_MAX - angle;

    *key = rightward == (above_level > STEEP) ? ACTION_AIM_RIGHT : ACTION_AIM_LEFT;
    if (above_level > ANGLE_MAX / 2)
        return N_("Your barrel points the wrong way. Hold %s to turn it toward the arrow.");
    if (above_level > STEEP)
        return N_("Your barrel is too steep to find the prop. Hold %s to lower it.");
    return above_level < FLAT
               ? N_("Your barrel is too flat to reach the prop. Hold %s to raise it.")
               : NULL;
}

/* Says how to mend the power of a shot that missed. The sentence takes the name of the key `*key`.
 */
static const char *fault_of_power(const struct match *match, const struct recap *miss,
                                  struct spot prop, enum action *key)
{
    int from = match->tanks[miss->slot].at.x, to = prop.x * CELL_UNITS;

    *key = ACTION_PIN_DOWN;
    if (miss->detonations > 0 && miss->end.y < prop.y * CELL_UNITS - OVERHEAD)
        return N_("That struck above the prop. %s moves the pin to less power.");
    if (to > from ? miss->end.x > to : miss->end.x < to)
        return N_("That went past the prop. %s moves the pin to less power.");
    *key = ACTION_PIN_UP;
    return N_("That fell short of the prop. %s moves the pin to more power.");
}

int coach_subject(const struct battle *battle)
{
    const struct game *game = battle->source->game;
    const struct dangers *dangers = battle->field.dangers;

    return quick_match_is_first(&game->header) && battle_aiming(battle) && dangers && dangers->found
               ? !game->match.active
               : NOBODY;
}

void coach_advise(const struct battle *battle, char advice[NARRATION_SIZE])
{
    int rival = coach_subject(battle);

    if (rival == NOBODY)
        return;

    const struct game *game = battle->source->game;
    const struct danger *danger = &battle->field.dangers->of[rival];
    const struct recap *last = last_own_turn(game);
    const char *name = battle->field.animation->names.names[rival], *sentence;
    enum action key;

    if (danger->harm == 0) {
        text_format(advice, NARRATION_SIZE,
                    _("Nothing more hangs over %s. Finish the job with hits."), name);
    } else if (last && stats_shot(game, last->turn).collapse >= DANGER_LEAST_HARM) {
        text_format(advice, NARRATION_SIZE,
                    _("A hit only chips, but the ground kills. More hangs over %s, at the arrow."),
                    name);
    } else if (has_missed_twice(game)) {
        text_format(advice, NARRATION_SIZE,
                    _("Try a flat, hard shot: an angle of %1$d° and a power of %2$d."),
                    FIRST_SURE_ANGLE / 10, FIRST_SURE_POWER);
    } else if ((sentence = fault_of_barrel(&game->match, battle->field.animation->aim.angle,
                                           danger->at, &key))) {
        text_format(advice, NARRATION_SIZE, _(sentence), app_key_name(battle->screen.app, key));
    } else if (last && !fault_of_barrel(&game->match, last->command.angle, danger->at, &key)) {
        sentence = fault_of_power(&game->match, last, danger->at, &key);
        text_format(advice, NARRATION_SIZE, _(sentence), app_key_name(battle->screen.app, key));
    } else {
        text_format(advice, NARRATION_SIZE,
                    _("%s stands under a tower. Shoot its prop, at the arrow."), name);
    }
}
