/* The translations that a mod, a map or an opponent carries, and names as they are shown. */
#ifndef FORMAT_TRANSLATIONS_H
#define FORMAT_TRANSLATIONS_H

#include "format/problems.h"
#include "format/replay.h"

/* Reads the member "translations" of a file, if it has one, for D_() to find. */
void translations_read(struct problems *problems, const json_t *translations);

struct shown_name {
    char text[NAME_SIZE];
};

/* A name that the game gave a player is translated. One that a person chose is not. */
struct shown_name translations_name(const char *stored, bool computer);
struct shown_name translations_seat(const struct seat *seat);

#endif
