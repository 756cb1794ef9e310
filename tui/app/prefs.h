/* The files that hold what the user prefers: the settings, and the key repeat that was learned. */
#ifndef APP_PREFS_H
#define APP_PREFS_H

#include "format/settings.h"
#include "input/bindings.h"
#include "input/repeat.h"
#include "os/dirs.h"

enum { MISTAKES_KEPT = 20 };

/* The mistakes in a settings file, each as "PATH:LINE: cause". */
struct mistakes {
    struct error first[MISTAKES_KEPT];
    int count; /* of all mistakes, including those that were not kept */
};

bool prefs_path(char path[PATH_SIZE], struct error *error);

/* Gives the defaults, changed by whatever is right in the settings file. */
void prefs_load(struct settings *settings, struct bindings *bindings, struct mistakes *mistakes);

/* Saving reads the file afresh, and changes only the lines that it must. */
bool prefs_save_setting(const struct settings *settings, enum setting setting, struct error *error);
bool prefs_save_bindings(const struct bindings *before, const struct bindings *after,
                         struct error *error);

/*
 * The key repeat that was learned last time. It is soon learned again, so failures are not
 * reported.
 */
struct repeat_rate prefs_load_repeat(void);
void prefs_save_repeat(struct repeat_rate rate);

/* A marker is an empty file in the user's state, which notes that they have been told something. */
bool prefs_is_marked(const char *marker);
/* If the marker cannot be stored, the user is merely told again. */
void prefs_mark(const char *marker);

#endif
