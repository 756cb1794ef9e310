#include "modes/puzzle/setup.h"

#include "base/translate.h"
#include "format/problems.h"
#include "game/mode_game.h"
#include "modes/puzzle/puzzle_game.h"

static void warn_if_trivial(const struct game *game, struct problems *warnings)
{
    struct solver *solver =
        solver_begin(&(struct solver_brief){.match = &game->match, .only_trivial = true});
    const struct verdict *verdict = solver_finish(solver);

    if (verdict->waiting_solves)
        problems_add_at(warnings, "puzzle", _("it solves itself: waiting is enough"));
    else if (verdict->hits_solve)
        problems_add_at(warnings, "puzzle", _("a direct hit is enough: neodeol solve shows it"));
    solver_free(solver);
}

/* Tries the stock, the trivial solutions and the recorded one of a map that is a puzzle. */
static void check_map(const struct map *map, const json_t *whole, struct problems *warnings,
                      struct problems *mistakes)
{
    struct header header;
    struct error error;

    if (map->goal.shots == 0)
        return;
    header_init(&header);
    content_set_map(&header, "puzzle", json_deep_copy(whole));
    struct game *game = puzzle_game(&header, "", &error);

    if (game)
        warn_if_trivial(game, warnings);
    if (!game)
        problems_adopt(mistakes, &error);
    else if (!puzzle_play_solution(game, &error))
        problems_adopt(warnings, &error);
    else if (!puzzle_is_solved(game))
        problems_add_at(warnings, "puzzle",
                        _("no solution is recorded: solve it in the editor's test"));
    game_free(game);
    header_free(&header);
}

const struct mode_game puzzle_setup = {.fill_starts = puzzle_fill_starts, .check_map = check_map};
