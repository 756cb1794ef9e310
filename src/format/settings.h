/* The user's settings, and how each is written: neodeol(6), SETTINGS. */
#ifndef FORMAT_SETTINGS_H
#define FORMAT_SETTINGS_H

#include "format/replay.h"

enum { SETTINGS_FORMAT = 1, SETTING_MIN_SPEED = 25, SETTING_MAX_SPEED = 800 };

enum setting {
    SETTING_NAME,
    SETTING_LANGUAGE,
    SETTING_GLYPHS,
    SETTING_COLOURS,
    SETTING_BACKGROUND,
    SETTING_SPEED,
    SETTING_REDUCED_MOTION,
    SETTING_TAP_TO_FIRE,
    SETTING_MOUSE,
    SETTING_BELL,
    SETTING_RIVALS_SPEAK,
    SETTINGS,
};

enum { GLYPHS_AS_PIXELS = 4 };
enum { COLOURS_AUTO, COLOURS_TRUE, COLOURS_256, COLOURS_16, COLOURS_8, COLOURS_NONE };
enum { BACKGROUND_AUTO, BACKGROUND_DARK, BACKGROUND_LIGHT };

struct settings {
    int language; /* 0 for the environment's, or else 1 more than its place in languages[] */
    char name[NAME_SIZE]; /* never empty once the app runs */
    int speed;            /* of animations, in percent */
    /* Each member from here on is an index into the words of its setting. */
    int glyphs; /* 0 for automatic, GLYPHS_AS_PIXELS, or else 1 more than an enum glyphs */
    int colours, background;
    int reduced_motion, tap_to_fire, mouse, bell, rivals_speak;
};

void settings_init(struct settings *settings);

/* The name of a setting in the settings file. */
const char *setting_name(enum setting setting);
bool setting_find(const char *name, enum setting *setting, struct error *error);

/* Sets one setting from `text`. If the text is wrong it fails, and changes nothing. */
bool setting_parse(struct settings *settings, enum setting setting, const char *text,
                   struct error *error);
void setting_format(char text[NAME_SIZE], const struct settings *settings, enum setting setting);

/*
 * Steps a setting to its next value (`direction` 1) or its previous (-1), wrapping at the ends. The
 * player's name cannot be stepped.
 */
void setting_step(struct settings *settings, enum setting setting, int direction);

/* The chosen language, in the form that translate_choose() takes. */
const char *settings_language(const struct settings *settings);

#endif
