#include "canvas/ink.h"

#include "base/arith.h"
#include "canvas/basic_colours.h"
#include "canvas/material_look.h"

/* clang-format off */
static const struct ink_colours palette[] = {
    [INK_SKY]    = {233, 255, NONE, NONE},
    [INK_EARTH]  = {235, 253, NONE, NONE},
    [INK_BAR]    = {232, 254, NONE, NONE},
    [INK_PANEL]  = {234, 231, NONE, NONE},
    [INK_CHOSEN] = {238, 252, NONE, NONE},
    [INK_PICTURE] = {233, 255, NONE, NONE},

    [INK_TEXT]   = {251, 237, NONE, NONE},
    [INK_STRONG] = {254, 232, BRIGHT + WHITE, BLACK},
    [INK_DIM]    = {245, 242, NONE, NONE},
    [INK_FAINT]  = {240, 248, BRIGHT + BLACK, BRIGHT + BLACK},
    [INK_ACCENT] = {215, 130, BRIGHT + YELLOW, RED},
    [INK_GOOD]   = {114,  28, BRIGHT + GREEN, GREEN},
    [INK_BAD]    = {203, 160, BRIGHT + RED, RED},

    [INK_FLASH]  = {231, 196, BRIGHT + WHITE, BRIGHT + RED},
    [INK_FLAME]  = {227, 202, BRIGHT + YELLOW, BRIGHT + RED},
    [INK_FIRE]   = {208, 166, BRIGHT + RED, RED},
    [INK_EMBER]  = {124, 131, RED, RED},
    [INK_SMOKE]  = {244, 244, BRIGHT + BLACK, BRIGHT + BLACK},
    [INK_DUST]   = {239, 249, BRIGHT + BLACK, BRIGHT + BLACK},
    [INK_HAZE]   = {101, 144, BRIGHT + BLACK, BRIGHT + BLACK},

    /* fire, gold, sand, soil, stone, ice, acid */
    [INK_HUE] =
    {208, 166, BRIGHT + RED, RED},    {220, 136, BRIGHT + YELLOW, YELLOW},
    {222, 137, YELLOW, YELLOW},       {173, 130, RED, RED},
    {250, 240, WHITE, BLACK},         {123,  31, BRIGHT + CYAN, CYAN},
    {190,  64, BRIGHT + GREEN, GREEN},

    [INK_PLAYER] =
    { 51,  31, BRIGHT + CYAN, CYAN},       {154,  28, BRIGHT + GREEN, GREEN},
    {205, 162, BRIGHT + MAGENTA, MAGENTA}, {141,  92, MAGENTA, BRIGHT + MAGENTA},
    { 75,  26, BRIGHT + WHITE, BLUE},      { 41,  29, GREEN, BLACK},
    [INK_TRAIL] =
    { 37,  38, CYAN, CYAN},       {106,  71, GREEN, GREEN},
    {168, 169, MAGENTA, MAGENTA}, { 98, 134, MAGENTA, MAGENTA},
    { 32,  69, WHITE, BLUE},      { 35,  36, GREEN, GREEN},
    [INK_OLD_TRAIL] =
    { 23, 116, BRIGHT + BLACK, WHITE}, { 58, 151, BRIGHT + BLACK, WHITE},
    { 89, 218, BRIGHT + BLACK, WHITE}, { 60, 183, BRIGHT + BLACK, WHITE},
    { 24, 153, BRIGHT + BLACK, WHITE}, { 29, 115, BRIGHT + BLACK, WHITE},
};
/* clang-format on */

_Static_assert(COUNT_OF(palette) == INK_OLD_TRAIL + PLAYER_COLOURS,
               "every ink but the materials' has its colours");

static const struct ink_colours *colours_of(const struct style *style, int ink)
{
    const struct material_look *look = material_look(ink_material(ink));

    if (ink >= INK_GROUND)
        return &look->inks[(ink - INK_GROUND) % SHADES];
    if (ink >= INK_PLAYER) {
        int slot = (ink - INK_PLAYER) % INK_PLAYERS;

        return &palette[ink - slot + (slot + style->team_shifts[slot]) % PLAYER_COLOURS];
    }
    return ink_material(ink) != EMPTY ? &look->behind : &palette[ink];
}

int ink_colour(const struct style *style, enum ink ink)
{
    const struct ink_colours *colours = colours_of(style, ink);

    if (style->colours >= 256)
        return style->light ? colours->light : colours->dark;
    return style->light ? colours->light16 : colours->dark16;
}
