/* The game of a puzzle, which is a map with a goal and a fixed stock. See neodeol-map(5). */
#ifndef MODES_PUZZLE_PUZZLE_GAME_H
#define MODES_PUZZLE_PUZZLE_GAME_H

#include "game/content.h"
#include "game/game.h"
#include "modes/puzzle/solver/solver.h"

/* Gives each seat that has no start of its own the HP, stock and class that the map has for it. */
void puzzle_fill_starts(struct header *header);

/* A game of the puzzle that is a header's map, ready for its first shot. */
struct game *puzzle_game(const struct header *header, const char *player, struct error *error);

bool puzzle_is_solved(const struct game *game);

/* Plays the solution that the puzzle's file holds, if any. Fails if that does not solve it. */
bool puzzle_play_solution(struct game *game, struct error *error);

/* A script, or a game's shots, in the form of the solution in a puzzle's file. */
json_t *puzzle_script_to_json(const struct script *script, const struct rules *rules);
json_t *puzzle_solution_of(const struct game *game);

/*
 * Begins to solve a puzzle that has had no shot, around any solution that its file holds. `game`
 * must outlast the solver, and `effort` is as in struct solver_brief.
 */
struct solver *puzzle_solver(const struct game *game, int effort);

#endif
