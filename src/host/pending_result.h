/*
 * A pending result: a match or a run that a host has yet to count. It is a file that is written as
 * the match begins, and that the match's process keeps locked. Whoever finds one unlocked can count
 * it from its replay, so no crash and no fault of the database loses a result.
 */
#ifndef HOST_PENDING_RESULT_H
#define HOST_PENDING_RESULT_H

#include "format/message.h"
#include "game/game.h"
#include "library/library.h"
#include "os/append_file.h"

enum pending_kind { PENDING_PRIVATE, PENDING_MATCH, PENDING_RATED, PENDING_RUN, PENDING_DAILY };
extern const char *const pending_kinds[];

struct pending_result {
    char id[ID_SIZE];
    enum pending_kind kind;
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
void pending_keep(struct append_file *lock, const struct pending_result *pending);
void pending_remove(const struct pending_result *pending);
/*
 * Keeps a pending result as the unfinished match of its closed room. Returns false if it has no
 * room.
 */
bool pending_set_aside(const struct pending_result *pending);

/*
 * Locks the pending result with this ID, and returns what `handle` returns for it. Returns true if
 * there is none, or if somebody else holds it.
 */
typedef bool pending_handler(const struct pending_result *pending, int patience);
bool pending_take(const char *id, pending_handler *handle, int patience);
/* Takes each pending result in turn, until `handle` returns false. */
void pending_take_all(pending_handler *handle, int patience);

/* The pending results whose matches are being played, to free(). */
struct pending_result *pending_list_live(size_t *count);
/* Finds the pending result of the unfinished match of a room that has closed. */
bool pending_find_closed(struct pending_result *pending, const char *code);
void pending_forget_closed(const char *code);
bool pending_has_visitor(const struct pending_result *pending, const char *id);

#endif
