/* The names of a host's visitors. */
#ifndef HOST_IDENTITY_NAME_H
#define HOST_IDENTITY_NAME_H

#include "base/text_fold.h"
#include "format/replay.h"

enum { NAME_COLUMNS = 16 };

/* Copies a name as it was typed, composed and less spare blanks, or says what is wrong with it. */
bool name_read(char name[NAME_SIZE], const char *typed, struct error *error);

/*
 * The form that names which look alike have in common. Two spellings of one name may differ in it,
 * as Greek ν is like v and its capital like N, so a name is free only if its text_fold() is too.
 */
struct folded name_look(const char *name);

/* Whether a name passes for that of the host's staff, of a computer player or of the nameless. */
bool name_is_reserved(const char *name);

#endif
