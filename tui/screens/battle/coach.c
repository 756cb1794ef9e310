#include "screens/battle/coach.h"

#include "base/text.h"
#include "base/translate.h"
#include "game/quick_match.h"
#include "library/stats.h"
#include "sim/trig.h"

enum {
    OVERHEAD = 90 * CELL_UNITS, /* a shell that ends farther above the prop has struck its load */
    STEEP = 550, /* tenths of a degree above level, beyond which a lower barrel carries farther */
    FLAT = 250,  /* tenths of a degree above level, below which a higher barrel carries farther */
};

/* The active player's last turn, or NULL. */
static const struct recap *last_own_turn(const struct game *game)
{
    for (int turn = game->match.turn; turn > 0; turn--)
        if (game_recap(game, turn)->slot == game->match.active)
            return game_recap(game, turn);
    return NULL;
}

/* Says how to mend a shot that missed the prop. The sentence takes the name of the key `*key`. */
static const char *correction(const struct match *match, const struct recap *miss, struct spot prop,
                              enum action *key)
{
    int from = match->tanks[miss->slot].at.x, to = prop.x * CELL_UNITS;
    bool rightward = to > from;
    int above_level = rightward ? miss->command.angle : ANGLE_MAX - miss->command.angle;

    *key = rightward == (above_level > STEEP) ? ACTION_AIM_RIGHT : ACTION_AIM_LEFT;
    if (above_level > ANGLE_MAX / 2)
        return N_("That went the wrong way. Hold %s to turn your barrel toward the arrow.");
    if (above_level > STEEP)
        return N_("That went too high to find the prop. %s lowers your barrel.");
    if (miss->detonations > 0 && miss->end.y < prop.y * CELL_UNITS - OVERHEAD) {
        *key = ACTION_PIN_DOWN;
        return N_("That struck above the prop. %s moves the pin to less power.");
    }
    if (rightward ? miss->end.x > to : miss->end.x < to) {
        *key = ACTION_PIN_DOWN;
        return N_("That went past the prop. %s moves the pin to less power.");
    }
    if (above_level < FLAT)
        return N_("That was too flat to reach the prop. %s raises your barrel.");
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
    const char *sentence, *word = battle->field.animation->names.names[rival];
    enum action key;

    if (danger->harm == 0) {
        sentence = N_("Nothing more hangs over %s. Finish the job with hits.");
    } else if (!last) {
        sentence = N_("%s stands under a tower. Shoot its prop, at the arrow.");
    } else if (stats_shot(game, last->turn).collapse >= DANGER_LEAST_HARM) {
        sentence = N_("A hit only chips, but the ground kills. More hangs over %s, at the arrow.");
    } else {
        sentence = correction(&game->match, last, danger->at, &key);
        word = app_key_name(battle->screen.app, key);
    }
    text_format(advice, NARRATION_SIZE, _(sentence), word);
}
