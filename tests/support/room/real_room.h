/* Real rooms, with a process each, and people at terminals in them. */
#ifndef SUPPORT_ROOM_REAL_ROOM_H
#define SUPPORT_ROOM_REAL_ROOM_H

#include "format/message.h"
#include "support/term/pty.h"
#include "support/test.h"

/* A rule file, which every test finds written, in which any hit kills. */
#define BRIEF_RULES "brief.json"
/* Options of `host`. No clock runs, so a slow machine loses no turn. */
#define NO_CLOCK "--seed", "1", "--rounds", "1", "--no-shop", "--aim-time", "0"
#define BRIEF NO_CLOCK, "--rules", BRIEF_RULES

/* Has each test end the rooms that it leaves open. */
void real_room_prepare(TCase *tests);

/* What is started from now on has the home of that name, in the test's directory. */
void real_room_use_home(const char *name);
/* The absolute path of a file in the test's directory. It lasts until the next call. */
const char *real_room_path(const char *relative);

size_t real_room_count(void);
/* The one room that is listed. */
struct room real_room_find(void);
/* Runs `neodeol host` with no terminal, and returns that room. */
struct room real_room_host_with(const char *const argv[]);
#define real_room_host(...) real_room_host_with((const char *const[]){"host", __VA_ARGS__, NULL})
/* Signals the referee, and waits until its socket is dead. */
void real_room_stop(const struct room *room, int signal);

/* Waits for the player's turn, and fires a shot that leaves the field. */
void real_room_miss(struct pty *pty);
/* Waits for the player's turn, and fires at their own feet. */
void real_room_resign(struct pty *pty);
/* Picks the menu's "Give up", and then the answer that is `downs` below "Play on". */
void real_room_give_up(struct pty *pty, int downs);
/* The word that follows a text on the screen or in an output, to free(). */
char *real_room_word_after(const char *text, const char *lead);

/* The current home must have just one replay, which verifies. Returns its text, to free(). */
char *real_room_replay(int turns);

/*
 * Checks the program's exit status, and that it printed `text` (on stdout if it succeeded); then
 * frees the result.
 */
void assert_run(struct process process, int status, const char *text);

#endif
