/* The lines that a bot writes: neodeol-bot(7). */
#ifndef GAME_BOT_ANSWER_H
#define GAME_BOT_ANSWER_H

#include "format/replay.h"

enum { ANSWER_MAX_BYTES = 256 << 10, ANSWER_MAX_SHOTS = 1000, ANSWER_USUAL_STEPS = 400 };

enum answer_kind {
    ANSWER_RECORD,
    ANSWER_PASS, /* the choice is left to the computer */
    ANSWER_GRID,
    ANSWER_TRY,
    ANSWER_AIM,
    ANSWER_SUPPORTS,
    ANSWER_KINDS,
};

/* The `t` of a kind of request and of its reply, or NULL for an answer that is no request. */
const char *answer_request_name(enum answer_kind kind);

/* A shot to try or to aim, or a move to weigh. */
struct wanted_shot {
    struct command command;
    struct point mark; /* where an aimed shot is to come down */
    bool has_angle;    /* an aimed shot is to keep its angle */
};

struct answer {
    enum answer_kind kind;
    struct record record;
    bool flight_only; /* the shots are to be flown, and not played as whole turns */
    int steps;        /* of settling, after which a whole turn is judged as it stands */
    int shot_count;
    struct wanted_shot shots[ANSWER_MAX_SHOTS];
};

/*
 * Reads a line of `size` bytes from the bot in `slot`. Unlike a replay, it may leave out its slot
 * and its weapon, and may hold nothing that the rules would have to replace.
 */
bool answer_read(struct answer *answer, const char *line, size_t size, const struct match *match,
                 int slot, struct error *error);

#endif
