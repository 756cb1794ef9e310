/* What a player does in one turn, in the order in which it happens. */
#ifndef SIM_COMMAND_H
#define SIM_COMMAND_H

#include "sim/kit.h"

struct jump {
    int way;   /* -1 to the left, 1 to the right, 0 straight up */
    int drive; /* the cells to drive after landing; positive is rightward */
};

/*
 * Every command is valid. An angle, power or weapon out of range means the player's previous one,
 * moving stops where it must, and an item or a skill that cannot be used is not.
 */
struct command {
    int angle, power, weapon;
    int drive;    /* cells; positive is rightward */
    unsigned use; /* a bit for each ITEM_BY_CHOICE item to use */
    int jump_count;
    struct jump jumps[MAX_JUMPS];
    bool skill;
    bool hold;         /* the player holds their fire, in a mode that allows it */
    unsigned forfeits; /* in release 1.2's replays, who lost by absence; nothing is fired */
};

static inline bool command_moves_alike(const struct command *a, const struct command *b)
{
    bool alike = a->drive == b->drive && a->jump_count == b->jump_count;

    for (int i = 0; alike && i < a->jump_count && i < MAX_JUMPS; i++)
        alike = a->jumps[i].way == b->jumps[i].way && a->jumps[i].drive == b->jumps[i].drive;
    return alike;
}

static inline bool command_equal(const struct command *a, const struct command *b)
{
    return a->angle == b->angle && a->power == b->power && a->weapon == b->weapon &&
           a->use == b->use && a->skill == b->skill && a->hold == b->hold &&
           a->forfeits == b->forfeits && command_moves_alike(a, b);
}

#endif
