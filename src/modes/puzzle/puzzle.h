/* Puzzles: maps with a goal and a fixed stock. See neodeol-map(5). */
#ifndef MODES_PUZZLE_PUZZLE_H
#define MODES_PUZZLE_PUZZLE_H

#include "format/tally.h"
#include "game/content.h"
#include "game/match_source.h"
#include "game/own_files.h"

/* Lists the built-in puzzles in the order in which they teach, and then the user's own. */
void puzzle_list(struct name_list *list);

/* Gives a header, which must be initialised, the map of a puzzle by its name or its path. */
enum lookup puzzle_find(struct header *header, const char *name, struct error *error);

/* Gives each seat that has no start of its own the HP, stock and class that the map has for it. */
void puzzle_fill_starts(struct header *header);

/* A game of the puzzle that is a header's map, ready for its first shot. */
struct game *puzzle_game(const struct header *header, const char *player, struct error *error);

bool puzzle_is_solved(const struct game *game);

/* Plays the solution that the puzzle's file holds, if any. Fails if that does not solve it. */
bool puzzle_play_solution(struct game *game, struct error *error);

/* A game's shots, in the form of the solution in a puzzle's file. */
json_t *puzzle_solution_of(const struct game *game);

enum { PUZZLE_KEY_SIZE = 48 };

/* Writes a puzzle's name in records.json into `key`. */
void puzzle_tally_key(char key[PUZZLE_KEY_SIZE], const struct header *header);

/* The user's results at a puzzle. `best` is the fewest shots that have solved it. */
bool puzzle_tally(struct tally *tally, const struct header *header, struct error *error);

/* Who hears how the attempts at a puzzle end. */
struct puzzle_watcher {
    /* Solved or not. May be NULL, and then a solution is not kept in the user's library. */
    void (*ended)(void *context, const struct game *game);
    /* For a puzzle on trial in the editor, which has no next one. May be NULL. */
    void (*solved)(void *context, const struct game *game);
    void *context;
};

/*
 * Opens a match source that owns the puzzle's game. The source's `reload` starts the puzzle again,
 * and its `rematch` goes on to the next one.
 */
struct match_source *puzzle_source_open(struct game *game, const struct puzzle_watcher *watcher);

#endif
