/*
 * One liquid during a settling: where it may have to move.
 * Each set may hold too much but never too little, so no set affects a result.
 */
#ifndef GROUND_FLOW_STREAM_H
#define GROUND_FLOW_STREAM_H

#include "ground/flow/spans.h"

struct stream {
    struct rows covered; /* rows in which ground may have entered the liquid */

    /* At y + SPARE_ROWS: a bit for each strip in which ground may have entered row y. */
    uint16_t covered_strips[NEXT_STRIP + 1];

    struct rows due;  /* rows in which the liquid may be able to fall or shift */
    struct rows open; /* rows in which a span may have a free cell beside it */

    /* At y + 1: a bit for each strip in which row y may be over or beside a free cell. */
    uint16_t watched_strips[1 + GRID_HEIGHT + 1];

    struct rows exposed; /* rows in which the liquid may have a free cell directly on it */
    bool uneven;         /* something has changed that may give a levelling work to do */
    struct spans spans;
};

#endif
