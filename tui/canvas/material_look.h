/* How each material is shown and told of, one row each. */
#ifndef CANVAS_MATERIAL_LOOK_H
#define CANVAS_MATERIAL_LOOK_H

#include "canvas/ink.h"

#include <wchar.h>

/* The patterns that a picture in pixels gives to materials, and to clouds. */
enum grain {
    GRAIN_PLAIN,
    GRAIN_BEDS,
    GRAIN_CLODS,
    GRAIN_PEBBLES,
    GRAIN_JOINTS,
    GRAIN_COLUMNS,
    GRAIN_PLANKS,
    GRAIN_RIPPLES,
    GRAIN_SHEEN,
    GRAIN_CRUST,
    GRAIN_BILLOWS,
    GRAINS,
};

/* Its sentences are marked for translation, but not yet translated. Colours are 0xRRGGBB. */
struct material_look {
    const char *name;
    const char *legend;      /* its line in the legend */
    const char *description; /* in look mode; for a solid, with %d for the depth in metres */
    const char *held;        /* of a neck or a dam that holds it, with %d for square metres */
    const char *warning;     /* liquid: of a move that leads into it */

    /* By enum glyphs, then for even and odd columns: what tells it apart without colour. */
    wchar_t textures[GLYPHS_ASCII + 1][2];
    bool smooth; /* where its background has colour, it needs no texture */
    bool blocky; /* it is drawn in solid blocks, which tell what is built from the dotted ground */
    int prominence; /* above 0, it shows however thin it is, and before a less prominent material */

    /* In true colour. */
    int dots, body;
    int bright; /* its dots where it has just moved */
    int deep;   /* what it darkens toward with depth */
    enum grain grain;

    /* In 256 colours. */
    uint8_t entries[4];  /* its dots and its body, then its deep dots and its deep body */
    uint8_t light_entry; /* its body, on a light background */

    struct ink_colours inks[SHADES]; /* by enum shade; a liquid has only the inside and outline */
    struct ink_colours behind;       /* liquid: the background of its dots */
    int hue;                         /* liquid: the enum hue of its splash and its flood line */
    int glow;                        /* the light that it casts on the ground, or 0 */
};

extern const struct material_look *const material_looks[MATERIALS];

static inline const struct material_look *material_look(enum material material)
{
    return material_looks[material];
}

#endif
