/* The names of a host's visitors. */
#ifndef HOST_NAME_H
#define HOST_NAME_H

#include "format/replay.h"

enum { NAME_COLUMNS = 16 };

/* Copies a name as it was typed, less spare spaces, or says what is wrong with it. */
bool name_read(char name[NAME_SIZE], const char *typed, struct error *error);
/* The form that is the same for all names that differ only by letter case, width or spacing. */
void name_fold(char folded[NAME_SIZE], const char *name);

#endif
