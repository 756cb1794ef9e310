/*
 * A game's file while it is played. What cannot be written is tried again with the next record, so
 * the file is always a true beginning of the match, and a disk that gets room again loses nothing.
 */
#ifndef LIBRARY_JOURNAL_H
#define LIBRARY_JOURNAL_H

#include "library/reader.h"
#include "os/append_file.h"

/* Only library/store.c looks inside. */
struct journal {
    struct recorder recorder; /* closing it frees the journal */
    char *path;               /* as the user knows it; NULL until the library has named it */
    struct append_file file;
    bool planned;   /* there is no file yet */
    bool no_room;   /* the file is not made because the disk is full or read-only */
    size_t written; /* how many records the file has */
    bool mid_line;  /* the file lacks its last newline */
    char *unpacked; /* the text of a file that is still gzipped, or NULL */
    size_t unpacked_size;
    bool pack;     /* gzip it when the match ends */
    char *pending; /* lines that follow the records until others replace them, or NULL */
    size_t pending_size;
    bool pending_is_shot; /* `pending` is one shot, which the game's next record replaces */
    bool failing, untold;
    struct error trouble;
    struct error news; /* for the player, once: that it is saved again, or elsewhere */
};

/* A journal whose file is yet to be made: at `path`, or if that is NULL in the library. */
struct journal *journal_plan(const char *path);

/* Makes a planned file, with all of the game in it. journal_catch_up() tries this too. */
bool journal_create(struct journal *journal, const struct game *game, struct error *error);

/*
 * A journal that takes over an open file, which `reader` has read to its end and found `records`
 * records in.
 */
struct journal *journal_continue(const struct append_file *file, const struct reader *reader,
                                 size_t records);

/* A journal for a game whose file cannot be written at all. It only reports `cause`. */
struct journal *journal_broken(const char *path, const struct error *cause);

/* Sets the records that follow the game's own in the file, though they may yet be taken back. */
void journal_set_pending(struct journal *journal, const struct game *game,
                         const struct record records[], int count);

/* Writes what the file lacks. When the match is over, packs it and lets go of it. */
void journal_catch_up(struct journal *journal, const struct game *game);

#endif
