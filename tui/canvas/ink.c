#include "canvas/ink.h"

#include "base/arith.h"

enum { NONE = COLOUR_DEFAULT, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT };

/* An ink in 256 colours and in 16, on a dark background and on a light one. */
struct shade {
    short dark, light;
    short dark16, light16;
};

/* clang-format off */
static const struct shade palette[] = {
    [INK_SKY]    = {233, 255, NONE, NONE},
    [INK_EARTH]  = {235, 253, NONE, NONE},
    [INK_WATER]  = { 24, 153, CYAN, BRIGHT + CYAN},
    [INK_LAVA]   = {160, 209, RED, BRIGHT + RED},
    [INK_BAR]    = {232, 254, NONE, NONE},
    [INK_PANEL]  = {234, 231, NONE, NONE},
    [INK_CHOSEN] = {238, 252, NONE, NONE},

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

    /* Each material: inside, outline, then ageing, fresh and just cut. */
    [INK_GROUND] =
    {137, 137, YELLOW, YELLOW}, {180,  94, YELLOW, YELLOW},
    {179, 136, YELLOW, YELLOW}, {221, 172, BRIGHT + YELLOW, YELLOW}, {227, 208, BRIGHT + YELLOW, BRIGHT + RED},

    {131, 131, RED, RED}, {174,  88, RED, RED},
    {167, 167, RED, RED}, {209, 166, BRIGHT + RED, BRIGHT + RED}, {208, 202, BRIGHT + RED, BRIGHT + RED},

    {244, 244, WHITE, BRIGHT + BLACK}, {248, 240, WHITE, BLACK},
    {145, 102, WHITE, BLACK}, {187, 101, WHITE, BLACK}, {223,  58, WHITE, BLACK},

    { 60,  60, BLUE, BLUE}, {103,  17, BRIGHT + BLUE, BLUE},
    {103,  61, BRIGHT + BLUE, BLUE}, {146,  62, BRIGHT + BLUE, BRIGHT + BLUE}, {189,  63, BRIGHT + BLUE, BRIGHT + BLUE},

    {238, 238, BRIGHT + BLACK, BLACK}, {241, 234, BRIGHT + BLACK, BLACK},
    {241, 236, BRIGHT + BLACK, BLACK}, {242, 235, BRIGHT + BLACK, BLACK}, {244, 233, BRIGHT + BLACK, BLACK},

        /* Water and lava do not age. */
        { 32,  33, BRIGHT + CYAN, BLUE}, { 39,  26, BRIGHT + CYAN, CYAN},
        [INK_GROUND + 6 * INK_GROUND_SHADES] =
        {214, 160, BRIGHT + YELLOW, RED}, {202, 196, BRIGHT + RED, BRIGHT + RED},
        [INKS - 1] = {0},
};
/* clang-format on */

_Static_assert(COUNT_OF(palette) == INKS, "every ink has a shade");

int ink_colour(const struct style *style, enum ink ink)
{
    bool of_a_player = ink >= INK_PLAYER && ink < INK_GROUND;
    const struct shade *shade =
        &palette[(int)ink +
                 (of_a_player ? style->team_shifts[(ink - INK_PLAYER) % INK_PLAYERS] : 0)];

    if (style->colours >= 256)
        return style->light ? shade->light : shade->dark;
    return style->light ? shade->light16 : shade->dark16;
}
