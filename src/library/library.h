/*
 * The user's library: a directory of replays, in which every match is saved. Reading one takes
 * the notes that the game writes beside each shot, and simulates only a file that lacks them. What
 * was read is kept in the user's cache, so a listing opens only the files that have changed.
 */
#ifndef LIBRARY_LIBRARY_H
#define LIBRARY_LIBRARY_H

#include "game/game.h"
#include "os/dirs.h"

#include <time.h>

enum { ID_SIZE = 256 };

/* What was read of a replay, in the form that summary.h packs. */
struct summary {
    unsigned char *bytes; /* owned; NULL if the replay's file could not be taken in */
    size_t size, capacity;
    size_t hits_at; /* the offset in `bytes` at which the hits begin */
};

struct library_entry {
    char id[ID_SIZE]; /* the file's name, without ".ndr"; not clean */
    char *path;
    struct timespec changed;
    long long bytes;
    uint64_t stamp; /* from summary_cache_stamp() */

    /* The members below are set by library_read() and library_recall(). */
    bool read;
    char *problem;        /* why it cannot be read, as "ID:LINE: cause"; or NULL */
    struct header header; /* with a date, and without the mod and the opponents' files */
    time_t began;
    int turns, rounds; /* turns played, and rounds played to their end */
    bool finished;
    int scores[MAX_SEATS]; /* after the last of those rounds */
    unsigned resigned;     /* a bit for each seat that has given up */
    struct summary summary;
    bool cached; /* the user's cache has the summary */

    /* Every shot that damaged an opponent. After library_recall(), see summary_unpack_hits(). */
    struct note *hits;
    size_t hit_count, hit_capacity;
};

struct library {
    /* The last played comes first or, after library_list(), the last begun. */
    struct library_entry *entries;
    size_t count, capacity;
};

/* Finds the library's files, without reading them. With no directory, the library is empty. */
bool library_find(struct library *library, struct error *error);
/* Sets each entry that the user's cache knows as library_read() would, without opening its file. */
void library_recall(struct library *library);
/* The path of the replay last played, to free(), or NULL. */
char *library_latest(void);

/*
 * Whether there are 1,000 files or more, so that even finding them takes a noticeable time. It
 * stops counting there.
 */
bool library_is_large(void);

/*
 * Finds and reads the library's files. `library` is all zeroes, or an earlier list, of which only
 * what has changed is read again.
 */
bool library_list(struct library *library, struct error *error);
void library_read(struct library_entry *entry);
void library_free_entry(struct library_entry *entry);
void library_free(struct library *library);

/* The ID that the file at `path` has, or would have if it were in the library. */
void library_id(char id[ID_SIZE], const char *path);
/* The path of the replay with this ID, whether or not it exists. No ID leads out of the library. */
bool library_path(char path[PATH_SIZE], const char *id, struct error *error);
/* Makes room and the directory, and chooses a name for a match that begins now. */
bool library_new_path(char path[PATH_SIZE], struct error *error);
bool library_holds(const char *real_path);
/* Skips the library's directory, if a path or a message begins with it. */
const char *library_brief(const char *text);

/* Limits the library's size for the rest of this process; 0, as at first, is no limit. */
void library_limit(size_t bytes);
/*
 * Whether `bytes` more fit within library_limit(), which the user's own maps and opponents share.
 */
bool library_has_room(size_t bytes, struct error *error);

/*
 * Deletes the oldest finished matches until the library fits its limit. Fails if the unfinished
 * ones alone do not fit.
 */
bool library_make_room(struct error *error);

/* Whether a match is being recorded right now. */
bool library_in_play(const struct library_entry *entry);

/* Changes a replay's header, as JSON. Returns whether the file is to be written again. */
typedef bool header_editor(void *context, json_t *header);

/* Editing, naming and deleting refuse a match that is being played. Errors give the cause alone. */
bool library_edit_header(const char *path, header_editor *edit, void *context, struct error *error);
bool library_name(struct library_entry *entry, const char *title, struct error *error);
bool library_delete(struct library *library, size_t index, struct error *error);

#endif
