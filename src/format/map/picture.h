/* Ground as a PNG, in the palette of neodeol-map(5). */
#ifndef FORMAT_MAP_PICTURE_H
#define FORMAT_MAP_PICTURE_H

#include "base/error.h"
#include "ground/ground.h"
#include "os/png_file.h"

#include <jansson.h>

enum picture_reading {
    READING_AUTO,    /* materials if the picture is painted in their colours, and otherwise land */
    READING_NEAREST, /* the material of the nearest colour, whatever the picture is */
    READING_LAND,    /* land that stands, wherever the picture is not sky */
    READING_UNSAID,  /* READING_NEAREST if that gives the map sound ground; else READING_AUTO */
};

/* What map files call the readings, then NULL. */
extern const char *const picture_readings[READING_UNSAID + 1];

/* How a picture is read. */
struct picture_notes {
    enum picture_reading reading;
    const char *doubt; /* a translated sentence on what had to be guessed. May be NULL. */
};

/*
 * The picture as lines of art for the map file `map`, or NULL. `notes` gives the reading that is
 * asked for, and is left with the one that was used.
 */
json_t *picture_read(const char *path, const json_t *map, struct picture_notes *notes,
                     struct error *error);

bool picture_write(const struct ground *ground, const char *path, enum if_exists if_exists,
                   struct error *error);

#endif
