/*
 * Reads a replay that nobody vouches for. Every limit on its size is checked before any of it is
 * parsed or simulated, and every error is "FILE:LINE: cause".
 */
#ifndef LIBRARY_READER_H
#define LIBRARY_READER_H

#include "game/game.h"

enum {
    REPLAY_MAX_BYTES = 16 << 20, /* packed or unpacked */
    REPLAY_MAX_LINE = 1 << 20,
    REPLAY_MAX_VALUES = 100000, /* in one line, since each costs far more memory than text */
};

/*
 * Callers read a reader, and never write to it. All its members but `text` outlast reader_close().
 */
struct reader {
    const char *name;
    char *text; /* unpacked */
    size_t size;
    size_t start, end; /* of the line last read; `end` is past its newline */
    int line;          /* the number of the line last read */
    bool packed;
    int checked_turns;   /* how many turns came with a check, and passed it */
    int wrong_turn;      /* the turn that failed its check, or 0 */
    bool torn;           /* the last line was dropped, and `size` leaves it out */
    struct error notice; /* tells of a torn line, and of what lines say to no effect; or is empty */
};

/*
 * Opens a replay; "-" is stdin. The name is not copied. After a failure there is nothing to close.
 */
bool reader_open(struct reader *reader, const char *path, struct error *error);
bool reader_open_fd(struct reader *reader, const char *name, int fd, struct error *error);
void reader_close(struct reader *reader);

/* Reads the first line. `json`, unless it is NULL, gets that line to json_decref(). */
bool reader_header(struct reader *reader, struct header *header, json_t **json,
                   struct error *error);

/* Gives the next line to json_decref(), or NULL at the end. */
bool reader_next(struct reader *reader, json_t **json, struct error *error);

/* Simulating a line at a time. After a failed step the game is good only for freeing. */
enum reading { READING_ON, READING_ENDED, READING_FAILED };
struct game *reader_begin(struct reader *reader, struct error *error);
enum reading reader_step(struct reader *reader, struct game *game, struct error *error);

/* Sees the game after its header, with no record, and then after each record. */
typedef void reader_watcher(void *context, const struct game *game, const struct record *record);

/* Plays the whole replay from its first line, with the shortcuts of the user's cache. */
struct game *reader_play(struct reader *reader, struct error *error);
/* Plays as reader_play() does, but reads no line after the shot of turn `last`. */
struct game *reader_play_to(struct reader *reader, int last, struct error *error);

/* Counts the shots before the first line that is not JSON, without simulating or checking them. */
int reader_count_turns(const struct reader *reader);

/*
 * Simulates every step of the whole replay, with no cache, for a game in which nobody will seek.
 * `watcher` may be NULL.
 */
struct game *reader_play_through(struct reader *reader, reader_watcher *watcher, void *context,
                                 struct error *error);

/* Counts a file's records, and fails unless it and the game agree as far as both go. */
bool reader_agrees(struct reader *reader, const struct game *game, size_t *count);

#endif
