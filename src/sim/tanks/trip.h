/* The way that a command takes a tank before its shot. Planning one changes nothing. */
#ifndef SIM_TANKS_TRIP_H
#define SIM_TANKS_TRIP_H

#include "sim/command.h"
#include "sim/tanks/arc.h"

enum { MAX_TRIP_POINTS = GRID_WIDTH + MAX_JUMPS * (ARC_MAX_TICKS + 1) };

struct trip {
    int cells;      /* how many cells the tank drives */
    int jumps;      /* how many jumps it makes */
    int drive_left; /* the cells that it could still drive without fuel */
    int fuel;       /* how many items of fuel the trip costs */
    int fall_px;    /* its longest fall, in pixels */
    int harm;       /* in HP, from its longest fall and before any parachute */
    bool out_of_map;
    bool digs_out;          /* the tank is buried, and coming up is all of its move */
    enum material burnt_by; /* a burning liquid that it touches, having begun outside; or EMPTY */
    unsigned crates;        /* a bit for each of match.tanks that it picks up */
    struct point landing;   /* where its last jump ends */
    int count;              /* how many points `way` holds */
    struct point
        way[MAX_TRIP_POINTS]; /* the tank after each cell driven and each tick in the air */
    struct point end;
};

/* Works out where a command's drive and jumps take a player. `trip` need not be cleared first. */
void trip_plan(const struct match *match, int slot, const struct command *command,
               struct trip *trip);

/* Whether a tank could drive or jump at all in this turn. */
bool trip_can_move(const struct match *match, int slot);

#endif
