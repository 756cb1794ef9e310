/* What the field guide says, chapter by chapter, in the player's language. */
#ifndef MODES_EXPEDITION_GUIDE_ENTRIES_H
#define MODES_EXPEDITION_GUIDE_ENTRIES_H

#include "sim/rules.h"

#include <stddef.h>

enum { GUIDE_CHAPTERS = 6, GUIDE_TEXT_SIZE = 2048 };

struct guide_entry {
    char title[4 * TITLE_SIZE];
    char text[GUIDE_TEXT_SIZE]; /* paragraphs, parted by newlines */
    bool has_outline;
    struct outline outline; /* of an enemy */
    enum material material; /* the material that it is about, or EMPTY */
};

struct guide_chapter {
    const char *title;
    struct guide_entry *entries; /* to free() */
    size_t count, capacity;
};

/* Writes the chapter at `index`, from 0 to GUIDE_CHAPTERS - 1. It may have no entries. */
struct guide_chapter guide_chapter(const struct rules *rules, int index);

#endif
