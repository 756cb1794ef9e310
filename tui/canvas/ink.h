/* Inks name what a colour is for. A style says what the terminal can show, and picks the colour. */
#ifndef CANVAS_INK_H
#define CANVAS_INK_H

#include "canvas/colour.h"
#include "ground/material.h"

#include <stdbool.h>

enum glyphs { GLYPHS_BRAILLE, GLYPHS_BLOCKS, GLYPHS_ASCII };

/* The characters that a terminal shows as they are meant. */
enum repertoire {
    REPERTOIRE_FULL,
    REPERTOIRE_NARROW,  /* it gives two columns to those of ambiguous width, so they are avoided */
    REPERTOIRE_CONSOLE, /* the fonts of the Linux console have few symbols */
};

enum { INK_PLAYERS = 12, PLAYER_COLOURS = 6, INK_HUES = 7 }; /* the colours repeat */

/* The inks that each material has: at rest, and then ever more freshly moved. */
enum shade { SHADE_INSIDE, SHADE_OUTLINE, SHADE_AGEING, SHADE_FRESH, SHADE_CUT, SHADES };

/* An ink in 256 colours and in 16, on a dark background and on a light one. */
struct ink_colours {
    short dark, light;
    short dark16, light16;
};

struct style {
    enum glyphs glyphs;
    enum repertoire repertoire;
    int colours;                          /* TRUE_COLOURS, 256, 16, 8 or 0 */
    bool light;                           /* the terminal's background is light */
    bool utf8;                            /* false if nothing but ASCII may be written */
    bool pixels;                          /* the field is a picture (picture.h) */
    bool still;                           /* reduced motion */
    signed char team_shifts[INK_PLAYERS]; /* from each slot to its team, whose colour it has */
};

enum ink {
    /* Backgrounds. */
    INK_SKY,
    INK_EARTH,  /* behind the ground's dots */
    INK_LIQUID, /* + layer: behind that liquid's dots */
    INK_BAR = INK_LIQUID + LIQUIDS,
    INK_PANEL,
    INK_CHOSEN,  /* the row of a menu that is selected */
    INK_PICTURE, /* a picture shows through; `bg_colour` is its colour at that cell */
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
    INK_GROUND = INK_OLD_TRAIL + INK_PLAYERS, /* + material * SHADES + shade */
    INKS = INK_GROUND + MATERIALS * SHADES,
};

enum { ATTR_BOLD = 1, ATTR_DIM = 2, ATTR_REVERSE = 4, ATTR_UNDERLINE = 8 };

/* Not for the terminal: no label may be put on such a cell, or next to it. */
enum { ATTR_KEEP_CLEAR = 16 };

static inline enum ink ink_of_material(enum material material, enum shade shade)
{
    return (enum ink)(INK_GROUND + (int)material * SHADES + (int)shade);
}

/* The background of a cell that is full of a material. */
static inline enum ink ink_behind(enum material material)
{
    return material_is_liquid(material) ? (enum ink)(INK_LIQUID + liquid_layer_of(material))
                                        : INK_EARTH;
}

/* The material whose dots an ink draws, or the liquid whose background it is; or else EMPTY. */
static inline enum material ink_material(int ink)
{
    if (ink >= INK_LIQUID && ink < INK_LIQUID + LIQUIDS)
        return liquid_of_layer(ink - INK_LIQUID);
    return ink >= INK_GROUND ? (enum material)((ink - INK_GROUND) / SHADES) : EMPTY;
}

/* An ink's colour in a style. With fewer than 256 colours it may be COLOUR_DEFAULT. */
int ink_colour(const struct style *style, enum ink ink);

/* Whether an ink is used for text, and not only for pictures. */
static inline bool ink_writes(int ink)
{
    return (ink >= INK_TEXT && ink < INK_EMBER) || (ink >= INK_HUE && ink < INK_OLD_TRAIL);
}

#endif
