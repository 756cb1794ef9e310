/* Inks name what a colour is for. A style says what the terminal can show, and picks the colour. */
#ifndef CANVAS_INK_H
#define CANVAS_INK_H

#include "canvas/colour.h"

#include <stdbool.h>

enum glyphs { GLYPHS_BRAILLE, GLYPHS_BLOCKS, GLYPHS_ASCII };

/* The characters that a terminal shows as they are meant. */
enum repertoire {
    REPERTOIRE_FULL,
    REPERTOIRE_NARROW,  /* it gives two columns to those of ambiguous width, so they are avoided */
    REPERTOIRE_CONSOLE, /* the fonts of the Linux console have few symbols */
};

enum { INK_PLAYERS = 6, INK_GROUND_MATERIALS = 7, INK_GROUND_SHADES = 5, INK_HUES = 7 };

struct style {
    enum glyphs glyphs;
    enum repertoire repertoire;
    int colours;                          /* TRUE_COLOURS, 256, 16, 8 or 0 */
    bool light;                           /* the terminal's background is */
    bool utf8;                            /* else nothing but ASCII may be written */
    bool still;                           /* reduced motion */
    signed char team_shifts[INK_PLAYERS]; /* from each slot to its team, whose colour it has */
};

enum ink {
    /* Backgrounds. */
    INK_SKY,
    INK_EARTH, /* behind the ground's dots */
    INK_WATER, /* behind each liquid's */
    INK_LAVA,
    INK_BAR,
    INK_PANEL,
    INK_CHOSEN, /* the row of a menu that is selected */
    /* Text. */
    INK_TEXT,
    INK_STRONG,
    INK_DIM,
    INK_FAINT,
    INK_ACCENT,
    INK_GOOD,
    INK_BAD,
    /* The battlefield. */
    INK_FLASH,
    INK_FLAME,
    INK_FIRE,
    INK_EMBER,
    INK_SMOKE,
    INK_DUST,
    INK_HAZE,
    INK_HUE,                                  /* + hue - 1 */
    INK_PLAYER = INK_HUE + INK_HUES,          /* + slot */
    INK_TRAIL = INK_PLAYER + INK_PLAYERS,     /* + slot */
    INK_OLD_TRAIL = INK_TRAIL + INK_PLAYERS,  /* + slot */
    INK_GROUND = INK_OLD_TRAIL + INK_PLAYERS, /* + (material - 1) * INK_GROUND_SHADES + shade */
    INKS = INK_GROUND + INK_GROUND_MATERIALS * INK_GROUND_SHADES,
};

enum { ATTR_BOLD = 1, ATTR_DIM = 2, ATTR_REVERSE = 4, ATTR_UNDERLINE = 8 };

/* Not for the terminal: no label may be put on such a cell, or next to it. */
enum { ATTR_KEEP_CLEAR = 16 };

/* May be COLOUR_DEFAULT, with fewer than 256 colours. */
int ink_colour(const struct style *style, enum ink ink);

/* Whether an ink is used for text, and not only for pictures. */
static inline bool ink_writes(int ink)
{
    return (ink >= INK_TEXT && ink < INK_EMBER) || (ink >= INK_HUE && ink < INK_OLD_TRAIL);
}

#endif
