/* A visitor's agenda: their matches and challenges, with what is most pressing first. */
#ifndef ROOM_CHALLENGES_AGENDA_H
#define ROOM_CHALLENGES_AGENDA_H

#include "host/pairing.h"

#include <stdio.h>

/* The kinds of entries, in the order in which an agenda has them. */
enum agenda_kind {
    AGENDA_LIVE,       /* a pairing with a live clock */
    AGENDA_OWN_TURN,   /* a pairing by days */
    AGENDA_ROOM,       /* a room that is no pairing's, and waits for the visitor */
    AGENDA_ENDED,      /* a pairing whose end the visitor has yet to see */
    AGENDA_CHALLENGED, /* somebody's challenge to the visitor */
    AGENDA_OPEN,       /* somebody's challenge to anyone */
    AGENDA_THEIR_TURN,
    AGENDA_SENT, /* the visitor's own challenge */
    AGENDA_DECLINED,
    AGENDA_KINDS
};

struct agenda_entry {
    enum agenda_kind kind;
    char code[CODE_SIZE];     /* of a match's room; empty for a challenge */
    char visitor[LABEL_SIZE]; /* the opponent; empty for a room, and the visitor's open challenge */
    char name[2 * NAME_SIZE]; /* of the opponent or, for a room, of all its players */
    int rating;               /* the opponent's, or 0 */
    struct challenge_terms terms;
    int turn;        /* how many turns of a pairing have been played */
    time_t deadline; /* of the turn, or when the challenge lapses; 0 if there is none */
};

/* All zeroes is an empty one. */
struct agenda {
    struct agenda_entry *entries;
    size_t count, capacity;
};

/*
 * Fills `agenda` anew for this process's visitor, having ended those of their matches that are out
 * of time. If the database cannot be read it has the matches, but no challenges.
 */
void agenda_read(struct agenda *agenda);
void agenda_free(struct agenda *agenda);

/* Whether an entry is a match that waits for the visitor: to play, or to see how it ended. */
bool agenda_is_waiting(const struct agenda_entry *entry);
int agenda_count(const struct agenda *agenda, enum agenda_kind kind);

/* An entry in words. Any of them may be empty. */
struct agenda_words {
    char name[2 * NAME_SIZE], state[TITLE_SIZE], terms[TITLE_SIZE], left[TITLE_SIZE];
};
struct agenda_words agenda_describe(const struct agenda_entry *entry);
void agenda_describe_terms(char text[TITLE_SIZE], struct challenge_terms terms);

/* The entries as a new array, or with `turns_only` those in which it is the visitor's turn. */
json_t *agenda_to_json(const struct agenda *agenda, bool turns_only);
/* Prints a table of what agenda_to_json() would list, and returns how many entries that is. */
int agenda_print(FILE *out, const struct agenda *agenda, bool turns_only);

#endif
