/* A map that somebody has made: its ground, and what stands on it. See neodeol-map(5). */
#ifndef LANDSCAPE_MAP_H
#define LANDSCAPE_MAP_H

#include "landscape/landscape.h"
#include "landscape/spawn.h"

enum {
    MAX_MAP_OBJECTS = 16,
    MAX_FLAGS = 5,
    SIDES = 2,
    ON_TOP = -1,
    MAP_WORD_SIZE = 48,
    MAP_TEXT_SIZE = 240,
};

/*
 * A place in cells. What is put there stands on the ground below it, or on the highest if ON_TOP.
 */
struct spot {
    int x, y;
};

struct map_spawn {
    struct spot at;
    int hp;    /* in a puzzle; 0 for the rules' own */
    bool ally; /* in a puzzle: it has to be spared */
};

struct map_object {
    struct spot at;
    char type[MAP_WORD_SIZE]; /* under rules that lack this type, the object is left out */
};

enum asset { ASSET_NONE, ASSET_SUPPLIES, ASSET_FORECAST, ASSET_GUN, ASSETS };

/* A flag to take or to reach. */
struct flag_site {
    struct spot at;
    char name[MAP_WORD_SIZE];
    int radius, value;
    enum asset asset;
};

enum goal_kind { GOAL_DESTROY, GOAL_REACH };

struct goal {
    enum goal_kind kind;
    int shots; /* 0 unless the map is a puzzle */
};

struct map {
    char title[MAP_WORD_SIZE], author[MAP_WORD_SIZE], blurb[MAP_TEXT_SIZE];
    enum sky sky;
    bool steady_wind;
    int wind;
    int spawn_count, object_count, flag_count, base_count;
    bool has_objects; /* the map lists objects, perhaps none, so the rules scatter no others */
    struct map_spawn spawns[MOST_SPAWNS];
    struct map_object objects[MAX_MAP_OBJECTS];
    struct flag_site flags[MAX_FLAGS];
    struct spot bases[SIDES];
    struct goal goal;
    struct ground ground; /* as it was drawn */
};

/*
 * Makes the ground as a round begins on it, snapping the necks of rock that are up to `neck` cells
 * thick. Ground that could only creep is left as it was drawn, so that a settled map can be saved
 * and stays the same.
 */
void map_make(const struct map *map, struct ground *ground, int neck);

/* What becomes of a map's ground before the first shot. */
struct fall {
    int drawn;         /* cells that the map gives a material */
    int moved;         /* drawn cells that fall, flow or crumble */
    struct spot first; /* the highest cell that moves */
};

/* Compares a map as it was drawn with what map_make() has made of it. */
struct fall map_fall(const struct map *map, const struct ground *rested);

static inline bool fall_is_much(struct fall fall)
{
    return 10 * fall.moved > fall.drawn;
}

/* The row of the ground on which something put at a spot stands, or GRID_HEIGHT. */
int spot_row(const struct ground *ground, struct spot spot);

#endif
