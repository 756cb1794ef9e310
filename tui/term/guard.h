/*
 * The key guard cuts what a terminal sends into whole, well-formed pieces and drops the rest.
 * libtermkey crashes on some malformed sequences, and types out those that arrive in parts.
 */
#ifndef TERM_GUARD_H
#define TERM_GUARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    GUARD_ESCAPE_MS = 50,     /* a lone Esc is a key after this long */
    GUARD_SEQUENCE_MS = 1000, /* the rest of a sequence may take this long */
    GUARD_FEED_SIZE = 4096,
    PIECE_SIZE = 64,
    PIECE_FIELDS = 3,
    PIECE_PARTS = 3,
};

enum piece_kind {
    PIECE_KEY,    /* a character, perhaps after Esc, or a sequence that has no numbers */
    PIECE_CSI,    /* Esc [ leader fields final */
    PIECE_STRING, /* Esc ] or Esc P, and text */
};

struct piece {
    enum piece_kind kind;
    char bytes[PIECE_SIZE]; /* with a NUL after them */
    size_t size;
    int64_t time;
    char leader, final;                    /* the leader is one of "<=>?", or 0 */
    int fields[PIECE_FIELDS][PIECE_PARTS]; /* as in 1:2;3, with 0 for what is left out */
};

/* All zeroes is ready for use. */
struct guard {
    unsigned char bytes[PIECE_SIZE + GUARD_FEED_SIZE];
    size_t start, end;
    int64_t fed, begun; /* when the last byte came, and the first of the next piece */
};

/* Takes up to GUARD_FEED_SIZE bytes. Call guard_next() until it fails before feeding more. */
void guard_feed(struct guard *guard, const void *bytes, size_t size, int64_t now);
bool guard_next(struct guard *guard, int64_t now, struct piece *piece);

/* When it will stop waiting for the rest of a piece, or CLOCK_NEVER. */
int64_t guard_deadline(const struct guard *guard);

#endif
