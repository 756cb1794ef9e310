/* Map files: neodeol-map(5). */
#ifndef FORMAT_MAP_MAP_FILE_H
#define FORMAT_MAP_MAP_FILE_H

#include "format/problems.h"
#include "landscape/drawing.h"

#include <jansson.h>

enum {
    MAP_FILE_FORMAT = 1,
    MAP_MAX_PACKED = 256 * 1024, /* as a header holds it */
    MAP_MAX_BYTES = 1024 * 1024, /* of the file */
    MAX_PUZZLE_SHOTS = 20,
};

extern const char *const asset_names[ASSETS + 1];

/* Whether a file, right or wrong, is meant as a map. */
bool map_file_recognise(const json_t *json);

/* A map that names no picture, to free(). NULL if there is any mistake, having reported them all.
 */
struct map *map_file_load(const json_t *json, struct problems *problems);

/* The same in two parts, which read as much as is right: all that lies under "painted"... */
void map_file_draw(struct drawing *drawing, const json_t *json, struct problems *problems);

/* ...and the rest, which is laid over that drawing. */
void map_file_finish(struct map *map, struct drawing *drawing, const json_t *json,
                     struct problems *problems);

#endif
