/*
 * The layout of a landscape of structures: what stands where, worked out from the seed alone.
 *
 * From edge to edge it is a row of yards, with a knoll between each two. A yard is a shallow dish
 * of loose ground in which a tank starts, and a knoll is rock with a structure on its top. So
 * whatever a structure lets go of runs down into a yard, and stays there. More structures may lie
 * under a yard's floor, or hang from a roof above it.
 *
 * Replays hold only the seed, so the layout that a released landscape gets must never change.
 */
#ifndef LANDSCAPE_STRUCTURES_LAYOUT_H
#define LANDSCAPE_STRUCTURES_LAYOUT_H

#include "landscape/structures/structure.h"

enum {
    MAX_KNOLLS = 4,
    MAX_YARDS = MAX_KNOLLS + 1,
    MAX_BUILDINGS = MAX_KNOLLS + 2 * MAX_YARDS,
    TUNNEL_HEIGHT = 22,     /* rows */
    TUNNEL_ROOF = 16,       /* the least rock over a tunnel, in rows */
    MAX_LAYOUT_OBJECTS = 8, /* half of what a match can hold, which leaves room for turrets */
};

/* The columns from `left` to just before `right`, and the row of the ground's top between them. */
struct plot {
    int left, right, row;
};

/* One structure in its place. */
struct building {
    const struct structure *structure;
    struct pose pose;
};

struct layout {
    uint32_t seed;
    int knoll_count; /* there is one yard more; knoll i lies between the yards i and i + 1 */
    struct plot yards[MAX_YARDS], knolls[MAX_KNOLLS];
    int ceiling;   /* the row of the roof's underside over each yard, or 0 under the open sky */
    bool has_road; /* a tunnel runs through each knoll, from yard to yard */
    int building_count;
    struct building buildings[MAX_BUILDINGS]; /* those on knolls come first, from the left */
};

/* What a layout must hold, for a caller who chooses its structures. */
struct layout_order {
    int knoll_count;
    struct yard_order {
        int share; /* of the columns that the knolls leave, against the other yards' shares */
        int lift;  /* the rows by which it lies above where the relief would have it */
        const struct structure *buried, *hung; /* each may be NULL */
    } yards[MAX_YARDS];
    struct knoll_order {
        const struct structure *structure;
        bool flipped;
    } knolls[MAX_KNOLLS];
};

static inline int plot_middle(struct plot plot)
{
    return (plot.left + plot.right) / 2;
}

/* A place a little above the middle of a plot, from which something is set down on it. */
static inline struct spot plot_spot(struct plot plot)
{
    return (struct spot){plot_middle(plot), plot.row - TUNNEL_HEIGHT / 2};
}

/* Lays out a landscape that has a relief. The layout borrows from `structures`. */
void layout_plan(struct layout *layout, const struct landscape *landscape,
                 const struct structures *structures, uint32_t seed);

/* Lays out what an order asks for, on a relief. The seed gives the structures their sizes. */
void layout_arrange(struct layout *layout, const struct relief *relief,
                    const struct layout_order *order, uint32_t seed);

/* Raises the knolls as far as is needed for a road to pass under their structures. */
void layout_add_road(struct layout *layout);

/* The row of the floor of the tunnel through the knoll `index`. */
int layout_tunnel_row(const struct layout *layout, int index);

/*
 * A place on the road, for an `index` from 0 to twice the number of knolls. From the left, the
 * even ones are in the yards, and the odd ones in the tunnels.
 */
struct spot layout_road_stop(const struct layout *layout, int index);

/*
 * Chooses places for `count` tanks to start in, from left to right: in yards where there are
 * enough, and else also where structures offer one. Returns false if there are too few.
 */
bool layout_starts(const struct layout *layout, int count, struct spot starts[]);

/* Lists the objects that the structures hold. Returns how many. */
int layout_objects(const struct layout *layout, struct map_object objects[MAX_LAYOUT_OBJECTS]);

#endif
