/* Map files: neodeol-map(5). */
#ifndef FORMAT_MAP_MAP_FILE_H
#define FORMAT_MAP_MAP_FILE_H

#include "format/problems.h"
#include "landscape/drawing.h"

#include <jansson.h>

enum {
    MAP_FILE_FORMAT = 1,
    MAP_MAX_PACKED = 256 * 1024, /* bytes, as compact JSON in a header */
    MAP_MAX_BYTES = 1024 * 1024, /* of a map's file on disk */
    MAX_GOAL_SHOTS = 20,
    MAX_SPAWN_HP = 999,
    MAX_FLAG_VALUE = 9,
};
enum {
    LEAST_FLAG_RADIUS = 8,
    USUAL_FLAG_RADIUS = 48,
    MOST_FLAG_RADIUS = 200 /* cells */
};

/* Whether a file, right or wrong, is meant as a map. */
bool map_file_recognise(const json_t *json);

/*
 * Loads a map that names no picture, to free(). After any mistake it returns NULL, having reported
 * every one to `problems`.
 */
struct map *map_file_load(const json_t *json, struct problems *problems);

/*
 * Draws the members "ground" and "shapes" of a map's file, as far as they are right. It is the
 * first half of map_file_load().
 */
void map_file_draw(struct drawing *drawing, const json_t *json, struct problems *problems);

/*
 * Lays "painted" over the result of map_file_draw(), and reads all other members into `map`, as far
 * as they are right. It is the rest of map_file_load().
 */
void map_file_finish(struct map *map, struct drawing *drawing, const json_t *json,
                     struct problems *problems);

#endif
