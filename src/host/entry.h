/*
 * A match or a run that a host has yet to count. Its entry is a file that is written as it begins,
 * and that its process keeps locked. Whoever finds one unlocked can count it from its replay, so no
 * crash and no fault of the database loses a result.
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

/* Writes it, and holds `lock`, which starts with no descriptor. It may be called again. */
void entry_keep(struct append_file *lock, const struct host_entry *entry);
void entry_remove(const struct host_entry *entry);
/* Keeps it as the unfinished match of its room. Returns false if it has none. */
bool entry_set_aside(const struct host_entry *entry);

/*
 * Locks an entry that nobody holds, and returns what the handler makes of it, or true if there is
 * none. The second takes each in turn, until the handler returns false.
 */
typedef bool entry_handler(const struct host_entry *entry, int patience);
bool entry_take(const char *id, entry_handler *handle, int patience);
void entry_take_all(entry_handler *handle, int patience);

/* Those that are being played, to free(). */
struct host_entry *entry_list_live(size_t *count);
/* The unfinished match of a room that has closed. */
bool entry_find_closed(struct host_entry *entry, const char *code);
void entry_forget_closed(const char *code);
bool entry_has_visitor(const struct host_entry *entry, const char *id);

#endif
