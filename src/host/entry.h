/*
 * A pending result: a match or a run that a host has yet to count. It is a file that is written as
 * the match begins, and that the match's process keeps locked. Whoever finds one unlocked can count
 * it from its replay, so no crash and no fault of the database loses a result.
 */
#ifndef HOST_ENTRY_H
#define HOST_ENTRY_H

#include "format/message.h"
#include "game/game.h"
#include "library/library.h"
#include "os/append_file.h"

enum entry_kind { ENTRY_PRIVATE, ENTRY_MATCH, ENTRY_RATED, ENTRY_RUN, ENTRY_DAILY };
extern const char *const entry_kinds[];

struct host_entry {
    char id[ID_SIZE];
    enum entry_kind kind;
    char code[CODE_SIZE];                 /* of its room; empty for a run */
    char replay[PATH_SIZE];               /* where it is being recorded */
    char visitors[MAX_SEATS][LABEL_SIZE]; /* in each seat, or empty */
    bool ended;
    int forfeit;  /* the slot that lost by leaving, or NOBODY */
    bool is_void; /* it is a rated duel in which a player has fired no shot of their own */
};

/*
 * Writes or rewrites a pending result, and holds it by `lock`, whose `fd` is -1 before the first
 * call.
 */
void entry_keep(struct append_file *lock, const struct host_entry *entry);
void entry_remove(const struct host_entry *entry);
/*
 * Keeps a pending result as the unfinished match of its closed room. Returns false if it has no
 * room.
 */
bool entry_set_aside(const struct host_entry *entry);

/*
 * Locks the pending result with this ID, and returns what `handle` returns for it. Returns true if
 * there is none, or if somebody else holds it.
 */
typedef bool entry_handler(const struct host_entry *entry, int patience);
bool entry_take(const char *id, entry_handler *handle, int patience);
/* Takes each pending result in turn, until `handle` returns false. */
void entry_take_all(entry_handler *handle, int patience);

/* The pending results whose matches are being played, to free(). */
struct host_entry *entry_list_live(size_t *count);
/* Finds the pending result of the unfinished match of a room that has closed. */
bool entry_find_closed(struct host_entry *entry, const char *code);
void entry_forget_closed(const char *code);
bool entry_has_visitor(const struct host_entry *entry, const char *id);

#endif
