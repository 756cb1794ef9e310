/* The translations that a mod, a map or an opponent carries, and names as they are shown. */
#ifndef FORMAT_TRANSLATIONS_H
#define FORMAT_TRANSLATIONS_H

#include "format/problems.h"
#include "format/replay.h"

/* Registers a file's member "translations", which may be NULL, so that D_() finds its texts. */
void translations_read(struct problems *problems, const json_t *translations);

struct shown_name {
    char text[NAME_SIZE];
};

/*
 * A player's stored name as it is shown: translated if the game gave it, but not if a person chose
 * it.
 */
struct shown_name translations_name(const char *stored, bool computer);
struct shown_name translations_seat(const struct seat *seat);

#endif
