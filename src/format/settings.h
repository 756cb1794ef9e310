/* The user's settings file: neodeol(6), SETTINGS. */
#ifndef FORMAT_SETTINGS_H
#define FORMAT_SETTINGS_H

#include "format/replay.h"

struct settings {
    char name[NAME_SIZE]; /* never empty once the app runs */
    int speed;            /* of animations, in percent */
    bool reduced_motion;
    bool tap_to_fire;
};

#endif
