/*
 * A pairing is a challenge that has been accepted: a duel that the host keeps for two visitors,
 * whether or not its room is open. It is two files in host/pairings, named by the room's code: the
 * journal, and what a listing needs to know without playing that through. Only whoever holds the
 * journal writes either. Each player's home has a mark for it, until they have seen it end.
 */
#ifndef HOST_PAIRING_H
#define HOST_PAIRING_H

#include "format/message.h"
#include "library/library.h"

enum { CHALLENGER, ACCEPTER, PAIRED_SLOTS }; /* the slots of a pairing's match */

struct challenge_terms {
    bool rated;
    int days; /* for each turn, up to MAX_TURN_DAYS; 0 for a live clock */
};

struct pairing {
    char code[CODE_SIZE];
    char id[ID_SIZE]; /* of its replay and its result */
    char visitors[PAIRED_SLOTS][LABEL_SIZE];
    struct challenge_terms terms;
    unsigned yet_to_fire; /* if it is rated, a bit for each slot whose player has not fired */
    int turn;             /* how many turns have been played */
    int due;              /* the slot that is to act, or NOBODY once the result has been counted */
    int forfeit;          /* the slot that lost by staying away, or NOBODY */
    time_t deadline;      /* when `due` is out of time or, after the end, the files are deleted */
    int journal_size;     /* in bytes, when the members above were last brought up to date */
};

bool pairing_journal_path(char path[PATH_SIZE], const char *code);
bool pairing_exists(const char *code);
bool pairing_read(struct pairing *pairing, const char *code);
bool pairing_write(const struct pairing *pairing, struct error *error);
/* Deletes the files of a pairing, and its marks. */
void pairing_remove(const struct pairing *pairing);

/* The slot of the visitor `id`, or NOBODY. */
int pairing_slot_of(const struct pairing *pairing, const char *id);
/* Makes or removes the mark in the home of the player of `slot`. */
void pairing_mark(const struct pairing *pairing, int slot, bool marked);

/* The pairings that are marked for the visitor `id` or, if that is NULL, all of them; to free(). */
struct pairing *pairing_list(const char *id, size_t *count);
/* How many of a visitor's pairings have yet to end. */
int pairing_count_unfinished(const char *id);

#endif
