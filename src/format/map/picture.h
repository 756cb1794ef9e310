/* Ground as a PNG, in the palette of neodeol-map(5). */
#ifndef FORMAT_MAP_PICTURE_H
#define FORMAT_MAP_PICTURE_H

#include "base/error.h"
#include "ground/ground.h"

#include <jansson.h>

/* The picture as lines of art, or NULL. */
json_t *picture_read(const char *path, struct error *error);

bool picture_write(const struct ground *ground, const char *path, struct error *error);

#endif
