/*
 * Structures: things that are built on a landscape, such as a silo or a viaduct. Each is a list of
 * shapes whose numbers depend on a few sizes. neodeol-map(5) describes them as files give them.
 */
#ifndef LANDSCAPE_STRUCTURES_STRUCTURE_H
#define LANDSCAPE_STRUCTURES_STRUCTURE_H

#include "landscape/structures/shape.h"
#include "landscape/terrain.h"

enum {
    MAX_STRUCTURES = 96,
    MAX_STRUCTURE_SHAPES = 64,
    MAX_STRUCTURE_NUMBERS = 512, /* of all the shapes of one structure */
    MAX_STRUCTURE_SPAWNS = 2,
    MAX_STRUCTURE_OBJECTS = 4,
    MAX_STRUCTURE_LANDSCAPES = 8,
    MAX_STRUCTURE_REACH = 240, /* columns from the origin to `left` or to `right` */
    MAX_STRUCTURE_RISE = 100,
    MAX_STRUCTURE_WEIGHT = 9,
    STRUCTURE_KEY_SIZE = 24,
};

/* Where a structure is built. A landscape is a row of yards, with a knoll between each two. */
enum berth {
    BERTH_KNOLL,  /* its origin is on the level top of a knoll */
    BERTH_ROOF,   /* its origin is in the ceiling over the middle of a yard */
    BERTH_BURIED, /* its origin is on the floor of a yard, in the middle */
};

struct size_range {
    int least, most;
};

struct structure_object {
    struct formula at[2];
    char type[MAP_WORD_SIZE];
};

struct structure {
    char key[STRUCTURE_KEY_SIZE];
    enum berth berth;
    int weight; /* how many chances it has in each drawing of lots */
    int landscape_count, shape_count, spawn_count, object_count;
    const struct landscape *landscapes[MAX_STRUCTURE_LANDSCAPES]; /* on which it appears */
    struct size_range sizes[MAX_SIZES];
    struct formula left, right; /* the x of the edges of the room that it needs */
    struct formula rise;        /* of its knoll, in rows above the higher yard beside it */
    struct formula spawns[MAX_STRUCTURE_SPAWNS][2];
    struct structure_object objects[MAX_STRUCTURE_OBJECTS];
    struct shape shapes[MAX_STRUCTURE_SHAPES];
    struct formula numbers[MAX_STRUCTURE_NUMBERS]; /* of each shape in turn */
};

/* All the structures that a landscape may choose from. */
struct structures {
    int count;
    struct structure all[MAX_STRUCTURES];
};

/* The index of the structure that has a key, or -1. */
int structures_find(const struct structures *structures, const char *key);

bool structure_appears_on(const struct structure *structure, const struct landscape *landscape);

/* A pose at 0, 0 with each size, and whether it is flipped, drawn by chance. */
struct pose structure_roll_pose(const struct structure *structure, struct draws *draws);

/* The columns of room that a structure needs, which on a knoll is the width of its top. */
int structure_width(const struct structure *structure, const struct pose *pose);

/* Draws all the shapes. Any LAND among them is left for strata_lay(). */
void structure_draw(struct drawing *drawing, const struct structure *structure,
                    const struct pose *pose);

#endif
