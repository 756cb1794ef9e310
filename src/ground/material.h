/*
 * The materials that a cell may hold, one row each. Code asks a row what its material does, and
 * never compares two materials by their order.
 *
 * A table elsewhere that needs a row for every material is built with EACH_MATERIAL(), so that it
 * fails to compile without one.
 */
#ifndef GROUND_MATERIAL_H
#define GROUND_MATERIAL_H

#include <stdbool.h>
#include <stdint.h>

enum { WHOLE_SHARE = 256 }; /* a blast share of the whole radius, and a creep chance of always */

/*
 * Expands ROW(NAME, number, form, rank, members of struct material_row...) for every material.
 *
 * `number` is what checksums, replays and printed grids hold for the material, and is frozen. A
 * new material takes the next one. `rank` counts the materials of one form from 0, and says where
 * the ground stores their cells. Liquids take their turns in a step in order of rank.
 */
/* clang-format off */
#define EACH_MATERIAL(ROW) \
    ROW(EMPTY,   0, FORM_NONE,   0, .name = "empty",   .letter = '.', .colour = 0x00FFFFFF) \
    ROW(SAND,    1, FORM_LOOSE,  0, .name = "sand",    .letter = 's', .colour = 0xFFE8C878, \
        .blast_share = 256, .creep_chance = 256) \
    ROW(SOIL,    2, FORM_LOOSE,  1, .name = "soil",    .letter = 'o', .colour = 0xFF8C5A32, \
        .blast_share = 208, .creep_chance = 48) \
    ROW(SCREE,   3, FORM_LOOSE,  2, .name = "scree",   .letter = 'c', .colour = 0xFFB0A090, \
        .blast_share = 256) \
    ROW(ROCK,    4, FORM_RIGID,  0, .name = "rock",    .letter = 'r', .colour = 0xFF707078, \
        .blast_share = 140, .crumbles_to = SCREE) \
    ROW(BEDROCK, 5, FORM_RIGID,  1, .name = "bedrock", .letter = 'b', .colour = 0xFF282830, \
        .permanent = true) \
    ROW(WATER,   6, FORM_LIQUID, 0, .name = "water",   .letter = 'w', .colour = 0xFF2878DC, \
        .flow_period = 1, .level_period = 4) \
    ROW(LAVA,    7, FORM_LIQUID, 1, .name = "lava",    .letter = 'l', .colour = 0xFFFF5014, \
        .flow_period = 2, .level_period = 8, \
        .quenched_by = WATER, .hardens_to = ROCK, .bears_crust = true) \
    ROW(TIMBER,  8, FORM_RIGID,  2, .name = "timber",  .letter = 't', .colour = 0xFFD29B3C, \
        .blast_share = 256, .crumbles_to = SCREE, .beam = true, .burns_as = BURNING_TIMBER) \
    ROW(OIL,     9, FORM_LIQUID, 2, .name = "oil",     .letter = 'p', .colour = 0xFF3C501E, \
        .flow_period = 1, .level_period = 4, .floats = true, .burns_as = BURNING_OIL) \
    ROW(BURNING_TIMBER, 10, FORM_RIGID, 3, .name = "burning_timber", .letter = 'f', \
        .colour = 0xFFE61E5A, .blast_share = 256, .crumbles_to = SCREE, .beam = true, \
        .alight = true) \
    ROW(BURNING_OIL, 11, FORM_LIQUID, 3, .name = "burning_oil", .letter = 'g', \
        .colour = 0xFFFFD21E, .flow_period = 1, .level_period = 4, .floats = true, .alight = true)
/* clang-format on */

/* For a table with a row for each liquid: expands to its other arguments only for FORM_LIQUID. */
#define IF_LIQUID(form, ...) IF_LIQUID_##form(__VA_ARGS__)
#define IF_LIQUID_FORM_NONE(...)
#define IF_LIQUID_FORM_LOOSE(...)
#define IF_LIQUID_FORM_RIGID(...)
#define IF_LIQUID_FORM_LIQUID(...) __VA_ARGS__

#define MATERIAL_NUMBER(NAME, number, ...) NAME = (number),
#define MATERIAL_ONE(...) +1 /* NOLINT(bugprone-macro-parentheses): a term of a sum */
#define MATERIAL_ONE_IF_LIQUID(NAME, number, form, ...) IF_LIQUID(form, +1)

enum material { EACH_MATERIAL(MATERIAL_NUMBER) MATERIALS = 0 EACH_MATERIAL(MATERIAL_ONE) };

/*
 * How a material moves. A material's form plus its rank is its code, which is what the ground
 * stores: the code of a solid in three bit planes, and each liquid in a layer of its own.
 */
enum material_form {
    FORM_NONE = 0,   /* only EMPTY */
    FORM_LOOSE = 1,  /* falls, slides and creeps; there are codes for three */
    FORM_RIGID = 4,  /* stands while it is anchored; there are codes for four */
    FORM_LIQUID = 8, /* flows; to everything that asks for ground, its cells are empty */
};

enum { LIQUIDS = 0 EACH_MATERIAL(MATERIAL_ONE_IF_LIQUID), MATERIAL_CODES = FORM_LIQUID + LIQUIDS };

enum { NUMBER_BITS = 4 }; /* bits that hold the number of any material */

/* The materials numbered below EARLY_MATERIALS are those of release 1.2, and need EARLY_BITS. */
enum { EARLY_BITS = 3, EARLY_MATERIALS = 1 << EARLY_BITS };

struct material_row {
    enum material_form form;
    int code;

    const char *name; /* in rule files and map files */
    uint32_t colour;  /* in a map's picture, as 0xAARRGGBB */
    char letter;      /* in a map's text art */
    bool permanent;   /* rigid: it anchors the rest, and no rule makes or unmakes it */
    bool bears_crust; /* liquid: rigid ground that lies directly on it is anchored */
    bool beam;        /* rigid: it holds whatever the neck, and can stand on loose ground */
    bool floats;      /* liquid: every liquid that does not float sinks through it */
    bool alight;      /* it burns; ground that enters such a liquid destroys it */

    enum material burns_as; /* what it becomes when it is lit, or EMPTY */

    int blast_share;           /* of a blast's radius that it is removed within, in 256ths */
    int creep_chance;          /* loose: at how many places in 256 it creeps toward a drop */
    enum material crumbles_to; /* rigid: what it becomes when it is no longer anchored */

    int flow_period;           /* liquid: steps from one flow to the next */
    int level_period;          /* liquid: steps from one levelling to the next */
    enum material quenched_by; /* liquid: the liquid whose touch hardens it, or EMPTY */
    enum material hardens_to;  /* liquid: the solid that it becomes when it is quenched */
};

/* The table is in the header so that the compiler folds a row into the code that works on words. */
static inline const struct material_row *material_row(enum material material)
{
#define MATERIAL_ROW(NAME, number, form, rank, ...) [NAME] = {form, (form) + (rank), __VA_ARGS__},
    static const struct material_row rows[MATERIALS] = {EACH_MATERIAL(MATERIAL_ROW)};

    return &rows[material];
}

static inline enum material material_of_code(int code)
{
#define MATERIAL_BY_CODE(NAME, number, form, rank, ...) [(form) + (rank)] = (NAME),
    static const uint8_t by_code[MATERIAL_CODES] = {EACH_MATERIAL(MATERIAL_BY_CODE)};

    return (enum material)by_code[code];
}

static inline const char *material_name(enum material material)
{
    return material_row(material)->name;
}

static inline bool material_is_loose(enum material material)
{
    return material_row(material)->form == FORM_LOOSE;
}

static inline bool material_is_rigid(enum material material)
{
    return material_row(material)->form == FORM_RIGID;
}

static inline bool material_is_solid(enum material material)
{
    return material_is_loose(material) || material_is_rigid(material);
}

static inline bool material_is_liquid(enum material material)
{
    return material_row(material)->form == FORM_LIQUID;
}

/* The layer of the ground that holds a liquid, from 0 to LIQUIDS - 1. */
static inline int liquid_layer_of(enum material liquid)
{
    return material_row(liquid)->code - FORM_LIQUID;
}

/* The liquid that a layer of the ground holds. */
static inline enum material liquid_of_layer(int layer)
{
    return material_of_code(FORM_LIQUID + layer);
}

#endif
