/*
 * Records: the steps that a match is made of, such as a purchase, a new round or a shot. A replay
 * has one on each line. All that is known of a kind of record is in its row, a struct record_kind.
 * The rows that every mode has are declared here and in resignation.h, and a mode lists its own in
 * its struct mode.
 */
#ifndef SIM_RECORD_H
#define SIM_RECORD_H

#include "sim/turn.h"

struct record {
    const struct record_kind *kind;
    int slot;        /* whose it is, if its kind has a slot */
    int what, where; /* the operands that its kind describes */

    /* Only a shot has a command, and may have the hashes of the ground and the state after it. */
    struct command command;
    bool has_checksum, has_state;
    uint32_t checksum, state;

    char ai[TITLE_SIZE]; /* of a change of seat: the opponent's name, or empty for a person */
};

/* How files write one operand of a record: as a key, as a word, or else as a number from 1. */
struct record_operand {
    const char *member;           /* its name in files, or NULL if the kind has no such operand */
    const struct key_table *keys; /* the table that it is an index in. May be NULL. */
    int (*key_count)(const struct rules *rules); /* the entries in `keys`, if it has that */
    const char *const *words; /* the list, ending in NULL, that it is an index in. May be NULL. */
    int count;                /* for a number, how many values it can take */
    bool optional; /* a key may be left out, which gives -1; a number may be left out anyway */
};

enum record_moment { BETWEEN_ROUNDS, IN_TURN, AT_ANY_TIME };

struct record_kind {
    const char *name;   /* its "t" in files */
    const char *called; /* in messages, such as "a purchase"; marked for translation */
    /* How `arena --explain` tells of it, from the player's name and the key of `what`; marked for
     * translation. May be NULL. */
    const char *explained;
    enum record_moment moment;
    bool slotless;    /* it names no player */
    bool by_referee;  /* in a room no player may give it */
    bool unasked;     /* a player may give it in their turn, but nothing waits for it */
    bool passes_turn; /* after it a new turn is open, or the round has ended */
    struct record_operand what, where;

    /* Why the match cannot take it at its moment, marked for translation; or NULL if it can. May be
     * NULL. */
    const char *(*refusal)(const struct match *match, const struct record *record);
    /* Carries it out. Only a shot uses `turn`. Returns false if the rules make nothing of it, as of
     * a purchase that is too dear. May be NULL. */
    bool (*apply)(struct match *match, struct turn *turn, const struct record *record);
};

extern const struct record_kind buy_record;     /* `what` is the shop item, or -1 if unknown */
extern const struct record_kind leave_record;   /* the player is done with the shop */
extern const struct record_kind round_record;   /* the next round begins */
extern const struct record_kind shot_record;    /* the active player takes a turn */
extern const struct record_kind seat_record;    /* `ai` plays the seat from now on */
extern const struct record_kind class_record;   /* `what` is the class, chosen before round 1 */
extern const struct record_kind promote_record; /* `what` is the upgrade that a promotion gives */

/* A `key_count` for the classes. */
int record_class_count(const struct rules *rules);
/* A `key_count` for the upgrades. */
int record_upgrade_count(const struct rules *rules);

/* The kinds of record that a mode's matches can have, from index 0. Returns NULL past the last. */
const struct record_kind *record_kind_at(const struct mode *mode, int index);

/* Applies a record that the match can take, as `apply` of its kind says. */
bool record_apply(struct match *match, struct turn *turn, const struct record *record);

#endif
