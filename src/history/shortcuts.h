/*
 * Shortcuts. Nearly all the work of a turn is its settling, and a settling depends
 * on nothing but the state in which it begins. So a shortcut keeps what one settling did to the
 * match, as a patch, under a digest of that state. Whoever comes to the same state again applies
 * the patch, and takes no steps. The beginning of a round, with its map, is kept in the same way.
 *
 * The rest of a turn is always simulated: the flight, the blasts, the aftermath and every event. So
 * recaps and statistics are never read from a shortcut, but for its counts of steps and moves. And
 * a shortcut cannot go stale: after a match is cut short and played differently, it is not found.
 *
 * This serves a match that is opened again (history/shortcut_cache.h), the turns that a screen
 * passes over after a seek, and a turn that is worked out between frames (history/rehearsal.h).
 * One table holds the shortcuts of one game, since the digest leaves out the rules.
 */
#ifndef HISTORY_SHORTCUTS_H
#define HISTORY_SHORTCUTS_H

#include "sim/turn.h"

#include <stddef.h>

/* The bytes that a table may hold. Past that it gives up those that save least for their size. */
enum { SHORTCUTS_BUDGET = 2 << 20 };

struct shortcuts;

struct shortcuts *shortcuts_new(void);
void shortcuts_free(struct shortcuts *shortcuts);
void shortcuts_clear(struct shortcuts *shortcuts);

/* What shortcuts_advance() keeps of the beginning of a settling. Large. It starts as zeroes. */
struct settling_start {
    uint64_t key;
    int64_t moved;
    int event_count;
    struct match match;
};

/*
 * Does as turn_advance(), but passes a whole settling at once if the table has a shortcut for it,
 * and otherwise adds one as the settling ends. Every call for one turn needs the same `start`.
 */
bool shortcuts_advance(struct shortcuts *shortcuts, struct settling_start *start, struct turn *turn,
                       struct match *match);

/* Ends a settling that has taken no step yet, by a shortcut if there is one. */
void shortcuts_settle(struct shortcuts *shortcuts, struct turn *turn, struct match *match);

/* Does as turn_play(), with shortcuts_advance(). */
void shortcuts_play(struct shortcuts *shortcuts, struct turn *turn, struct match *match,
                    const struct command *command);

/* Does as match_begin_round(), by a shortcut if there is one, and otherwise adds one. */
void shortcuts_begin_round(struct shortcuts *shortcuts, struct match *match);

/* Whether the table holds a shortcut that has neither been written nor was read. */
bool shortcuts_have_news(const struct shortcuts *shortcuts);

/* Gives the table as at most `most` bytes, to free(). It first gives up whatever does not fit. */
unsigned char *shortcuts_write(struct shortcuts *shortcuts, size_t most, size_t *size);

/* Adds what shortcuts_write() gave in this build. Malformed bytes leave the table empty. */
bool shortcuts_read(struct shortcuts *shortcuts, const unsigned char *bytes, size_t size);

#endif
