/* What comes of one command, boiled down so that a search can tell which commands are alike. */
#ifndef MODES_PUZZLE_SOLVER_UPSHOT_H
#define MODES_PUZZLE_SOLVER_UPSHOT_H

#include "modes/puzzle/solver/lab.h"

/* How much a command does, from the least to the most. */
enum stir {
    STIR_NONE,   /* no more than waiting would */
    STIR_DENT,   /* it digs a crater */
    STIR_CUT,    /* it digs into something slender, such as one leg of a bridge */
    STIR_CHAIN,  /* it sets something off, builds something, or harms a target */
    STIR_REPEAT, /* the same shot in each turn that is left solves the puzzle */
};

/* All but `open` and `stir` tell of the end of the turns that followed the command. */
struct upshot {
    bool open; /* the try goes on after the command's own turn */
    bool solved;
    bool ruinous; /* the player or a friend was destroyed */
    enum stir stir;
    int targets_left, hp_left; /* how many targets live, and their HP */
    int cells_left;  /* from any flag, were the player then only to make straight for it */
    uint32_t kind;   /* a hash that commands share if they set off the same chain of causes */
    uint32_t site;   /* a hash that commands share if they also land in the same part of the map */
    uint32_t effect; /* a hash that commands share if they leave much the same position */
    struct chain chain; /* concluded */
};

/* The places at which a caller wants to know whether the player would have been left in peace. */
struct bystanders {
    int count;
    const struct point *at;
    unsigned disturbed; /* is given a bit for each place that a blast or a change came near */
};

/*
 * Plays a command, then the turns of `rest` unless that is NULL, and then waits for whatever is
 * still to happen. `bystanders` may be NULL.
 */
void upshot_of(struct upshot *upshot, struct lab *lab, const struct position *from,
               const struct command *command, const struct script *rest,
               struct bystanders *bystanders);

#endif
