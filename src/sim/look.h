/* How things look. The rules carry this for the view; the simulation never reads it. */
#ifndef SIM_LOOK_H
#define SIM_LOOK_H

#include <stdint.h>

enum { LOOK_MAX_FRAMES = 16, LOOK_MAX_PARTS = 8 };

enum hue { HUE_OWNER, HUE_FIRE, HUE_GOLD, HUE_SAND, HUE_SOIL, HUE_STONE, HUE_ICE, HUE_ACID, HUES };
enum trail { TRAIL_DOTS, TRAIL_NONE, TRAIL_LINE, TRAIL_DASHES, TRAIL_SPARKS, TRAIL_SMOKE };

enum impact {
    IMPACT_BURST, /* a fireball */
    IMPACT_NONE,
    IMPACT_SHOCK,    /* a fireball inside a spreading ring */
    IMPACT_POP,      /* a few quick sparks */
    IMPACT_QUAKE,    /* cracks that run outward */
    IMPACT_LANCE,    /* a narrow jet along the way that it came */
    IMPACT_DUST,     /* a soft cloud, with no flash */
    IMPACT_GLOW,     /* a disc that cools */
    IMPACT_MUSHROOM, /* a flash, then a tall cloud */
};

/* A glyph that rides with a projectile. `behind` and `above` are its offsets in screen cells. */
struct look_part {
    uint32_t glyph;
    char ascii;
    int behind, above;
    enum hue hue;
};

struct look {
    uint32_t glyphs[LOOK_MAX_FRAMES]; /* code points one column wide, shown in turn */
    int frames;                       /* how many of `glyphs` are used */
    char ascii;                       /* stands in for the glyphs where there is only ASCII */
    enum hue hue;
    enum trail trail;
    struct look_part parts[LOOK_MAX_PARTS];
    int part_count;
    int layer; /* higher is in front; below 0 is behind the tanks */
    enum impact impact;
};

enum { OUTLINE_SMALL = 3, OUTLINE_COLUMNS = 7, OUTLINE_ROWS = 2 };

/* The picture of a class or an object, in code points one column wide. A space is transparent. */
struct outline {
    uint32_t small[OUTLINE_SMALL];
    char ascii[OUTLINE_SMALL];
    uint32_t large[OUTLINE_ROWS][OUTLINE_COLUMNS]; /* top row first; all 0 if there is none */
    bool huge;                                     /* `large` is shown at every scale */
    bool unarmed;                                  /* it is drawn without a barrel */
    enum hue hue;
};

#endif
