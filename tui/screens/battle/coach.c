#include "screens/battle/coach.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/quick_match.h"
#include "library/stats.h"
#include "sim/supports/supports.h"
#include "sim/trig.h"

#include <stdlib.h>

enum {
    STEEP = 600, /* tenths of a degree above level, beyond which a lower barrel carries farther */
    FLAT = 250,  /* tenths of a degree above level, below which a higher barrel carries farther */
};

/* Finds where the support that threatens a tank can be cut. Returns false if none threatens it. */
static bool find_prop(const struct match *match, int tank, struct spot *prop)
{
    struct supports *supports = xcalloc(1, sizeof *supports);

    supports_find(supports, match);

    int worst = supports_worst(supports, match, tank, match->tanks[tank].at);
    if (worst != NO_SUPPORT)
        *prop = supports->list[worst].at;
    free(supports);
    return worst != NO_SUPPORT;
}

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
    if (rightward ? miss->end.x > to : miss->end.x < to) {
        *key = ACTION_PIN_DOWN;
        return N_("That went past the prop. %s moves the pin to less power.");
    }
    if (above_level < FLAT)
        return N_("That was too flat to reach the prop. %s raises your barrel.");
    *key = ACTION_PIN_UP;
    return N_("That fell short of the prop. %s moves the pin to more power.");
}

void coach_open_turn(struct coach *coach, const struct app *app, const struct game *game,
                     const struct player_names *names)
{
    const struct match *match = &game->match;
    const struct recap *last = last_own_turn(game);
    struct spot prop;
    enum action key;

    *coach = (struct coach){.rival = !match->active};
    if (!quick_match_is_first(&game->header))
        return;
    coach->points = find_prop(match, coach->rival, &prop);

    const char *rival = names->names[coach->rival];
    bool felled = last && stats_shot(game, last->turn).collapse > 0;
    if (!coach->points) {
        text_format(coach->advice, sizeof coach->advice,
                    _("Nothing more hangs over %s. Finish the job with hits."), rival);
    } else if (!last) {
        text_format(coach->advice, sizeof coach->advice,
                    _("%s stands under a tower. Shoot its prop, at the arrow."), rival);
    } else if (felled) {
        text_format(coach->advice, sizeof coach->advice, "%s",
                    _("A hit only chips: the ground kills. The arrow shows what else can fall."));
    } else {
        const char *sentence = correction(match, last, prop, &key);

        text_format(coach->advice, sizeof coach->advice, _(sentence), app_key_name(app, key));
    }
}
