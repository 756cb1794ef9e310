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
    char code[CODE_SIZE];                   /* of its room; empty for a run */
    char replay[PATH_SIZE];                 /* where it is being recorded */
    char visitors[MAX_PLAYERS][LABEL_SIZE]; /* in each seat, or empty */
    bool ended;
    int forfeit; /* the slot that lost by leaving, or NOBODY */
};

/* Writes it, and holds `lock`, which starts with no descriptor. It may be called again. */
void entry_keep(struct append_file *lock, const struct host_entry *entry);
/* Puts the ended game in the archive unless it is private, and lets go of the entry. */
void entry_end(struct append_file *lock, struct host_entry *entry, const struct game *game);

/*
 * Counts an entry that nobody holds, or sets it aside if its room can be reopened. Returns false if
 * it has to be tried again. The second does so for all.
 */
bool entry_settle(const char *id, int patience);
void entry_settle_all(int patience);

/* Those that are being played, to free(). */
struct host_entry *entry_list_live(size_t *count);
/* The unfinished match of a room that has closed. */
bool entry_find_closed(struct host_entry *entry, const char *code);
void entry_forget_closed(const char *code);
bool entry_has_visitor(const struct host_entry *entry, const char *id);

#endif
