/*
 * The key filter cuts what a terminal sends into whole, well-formed pieces and drops the rest.
 * libtermkey crashes on some malformed sequences, and types out those that arrive in parts.
 */
#ifndef TERM_KEY_FILTER_H
#define TERM_KEY_FILTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    KEY_FILTER_ESCAPE_MS = 50,     /* the usual `escape_delay` */
    KEY_FILTER_SEQUENCE_MS = 1000, /* the rest of a sequence may take this long */
    KEY_FILTER_ANSWER_MS = 5000,   /* the rest of what can only be an answer may take this long */
    KEY_FILTER_FEED_SIZE = 4096,
    PIECE_SIZE = 96,
    PIECE_FIELDS = 3,
    PIECE_PARTS = 3,
};

enum piece_kind {
    PIECE_KEY,    /* a character, perhaps after Esc, or a sequence that has no numbers */
    PIECE_CSI,    /* Esc [ leader fields final */
    PIECE_STRING, /* Esc ], Esc P or Esc _ G, and text */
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
struct key_filter {
    int escape_delay;    /* a lone Esc is a key after this many ms */
    bool answer_awaited; /* a query is unanswered, so a lone Esc may begin its answer */
    /* The rest is private. */
    int64_t reopen_until; /* a lone Esc was passed on, but the rest of a sequence may yet come */
    bool reopened;        /* the first byte is an Esc that was passed on already */
    unsigned char bytes[PIECE_SIZE + KEY_FILTER_FEED_SIZE];
    size_t start, end;
    int64_t fed, begun; /* when the last byte came, and when the next piece's first did */
};

/* Takes up to KEY_FILTER_FEED_SIZE bytes. Take all their pieces before feeding more. */
void key_filter_feed(struct key_filter *filter, const void *bytes, size_t size, int64_t now);
bool key_filter_next(struct key_filter *filter, int64_t now, struct piece *piece);

/* When it will stop waiting for the rest of a piece, or CLOCK_NEVER. */
int64_t key_filter_deadline(const struct key_filter *filter);

#endif
