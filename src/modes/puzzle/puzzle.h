/* Finding puzzles, the user's records of them, and playing one. */
#ifndef MODES_PUZZLE_PUZZLE_H
#define MODES_PUZZLE_PUZZLE_H

#include "format/tally.h"
#include "game/match_source.h"
#include "game/own_files.h"
#include "modes/puzzle/puzzle_game.h"

/*
 * Lists the puzzles of the chapters, then any earlier ones that the user has a record of, and then
 * the user's own.
 */
void puzzle_list(struct name_list *list);

/* The heading, in the user's language, that an entry of puzzle_list() stands under. */
const char *puzzle_heading(const struct name_list *list, int index);

/* Writes the name of today's daily puzzle. */
void puzzle_name_today(char name[KEY_SIZE]);

/* Gives a header, which must be initialised, the map of a puzzle by its name or its path. */
enum lookup puzzle_find(struct header *header, const char *name, struct error *error);

enum { PUZZLE_KEY_SIZE = 48 };

/* Writes a puzzle's name in records.json into `key`. */
void puzzle_tally_key(char key[PUZZLE_KEY_SIZE], const struct header *header);

/*
 * The user's results at a puzzle. `best` is the fewest shots that have solved it, or in a daily
 * puzzle the number of the try that first did.
 */
bool puzzle_tally(struct tally *tally, const struct header *header, struct error *error);
/* The same results, from the ID of a built-in puzzle or the name of a daily one. */
bool puzzle_tally_by_id(struct tally *tally, const char *id, struct error *error);

/* Who hears how the attempts at a puzzle end. */
struct puzzle_watcher {
    /* Solved or not. May be NULL, and then a solution is not kept in the user's library. */
    void (*ended)(void *context, const struct game *game);
    /* The source is about to close. May be NULL. */
    void (*left)(void *context, const struct game *game);
    /* For a puzzle on trial in the editor, which has no next one. May be NULL. */
    void (*solved)(void *context, const struct game *game);
    void *context;
};

/*
 * Opens a match source that owns the puzzle's game. The source's `reload` starts the puzzle again,
 * and its `rematch` goes on to the next one. In a daily puzzle, taking a shot back or leaving in
 * the middle ends the attempt.
 */
struct match_source *puzzle_source_open(struct game *game, const struct puzzle_watcher *watcher);

#endif
