#include "modes/puzzle/tui.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/puzzle/mode.h"
#include "modes/puzzle/puzzle_result.h"
#include "modes/puzzle/puzzles.h"
#include "modes/puzzle/solve_screen.h"
#include "panels/mode_panels.h"
#include "screens/battle/mode_battle.h"
#include "screens/menus/mode_menus.h"

static void describe_progress(char text[PROGRESS_SIZE], const struct animation *animation)
{
    const struct match *match = &animation->match;
    const struct map *map = match->setup.map;

    if (map)
        text_format(text, PROGRESS_SIZE, _("Shot %1$d/%2$d"),
                    min(match->round_turn + !animation_fired(animation), map->goal.shots),
                    map->goal.shots);
    else
        text_format(text, PROGRESS_SIZE, "%s", _(match->setup.mode->title));
}

static const struct mode_panels panels = {.describe_progress = describe_progress};

static void pass_solution_on(void *context, const struct game *game)
{
    const struct goal_watcher *watcher = context;

    watcher->met(watcher->context, puzzle_solution_of(game));
}

static bool try_goal(struct app *app, const struct header *header, struct goal_watcher *watcher,
                     struct error *error)
{
    return puzzles_play(app, header,
                        &(struct puzzle_watcher){.solved = pass_solution_on, .context = watcher},
                        error);
}

static const struct mode_menus menus = {
    .entries[PLACE_TRIALS] = {N_("Puzzles"), N_("What the ground can do, a shot at a time"),
                              puzzles_open},
    .test_goal = {[GOAL_TEST_PLAY] = try_goal, [GOAL_TEST_SOLVE] = solve_screen_open},
};

/* Whether it is a puzzle that can be tried again, and not only a saved match under this mode. */
static bool can_retry(const struct battle *battle)
{
    return battle->source->ops->reload != NULL;
}

static int list_hints(const struct battle *battle, struct hint hints[MAX_MODE_HINTS])
{
    const struct game *game = battle->source->game;
    int count = 0;

    if (game->map && game->map->goal.shots > 1)
        hints[count++] = (struct hint){ACTION_HOLD_FIRE, ACTION_NONE, N_("no shot")};
    if (can_retry(battle) && game->match.turn > 0)
        hints[count++] = (struct hint){ACTION_RELOAD, ACTION_NONE, N_("try again")};
    return count;
}

static bool open_results(struct battle *battle)
{
    if (can_retry(battle))
        puzzle_result_open(battle);
    return can_retry(battle);
}

static const struct mode_battle battle = {
    .skips_results = true,
    .keeps_last_try = true,
    .list_hints = list_hints,
    .open_results = open_results,
};

const struct mode_tui puzzle_tui = {
    .mode = &puzzle_mode,
    .view = &puzzle_view,
    .panels = &panels,
    .menus = &menus,
    .battle = &battle,
    .command = &puzzle_command,
};
