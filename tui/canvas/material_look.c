#include "canvas/material_look.h"

#include "base/translate.h"
#include "canvas/basic_colours.h"
#include "sim/look.h"

enum { NIGHT = 0x120E1E };

/* clang-format off */
static const struct material_look EMPTY_LOOK = {
    .name = N_("air"),
    .textures = {{L' ', L' '}, {L' ', L' '}, {L' ', L' '}},
};

static const struct material_look SAND_LOOK = {
    .name = N_("sand"),
    .legend = N_("Sand runs almost flat."),
    .description = N_("Here is sand, %d m deep. It runs almost flat."),
    .textures = {{L'⣿', L'⣿'}, {L'▒', L'▒'}, {L':', L':'}},
    .dots = 0xF0C874, .body = 0xB08848, .bright = 0xFFF0B0, .deep = NIGHT, .grain = GRAIN_BEDS,
    .entries = {222, 137, 179, 94}, .light_entry = 223,
    .inks = {{137, 137, YELLOW, YELLOW}, {180, 94, YELLOW, YELLOW}, {179, 136, YELLOW, YELLOW},
             {221, 172, BRIGHT + YELLOW, YELLOW}, {227, 208, BRIGHT + YELLOW, BRIGHT + RED}},
};

static const struct material_look SOIL_LOOK = {
    .name = N_("soil"),
    .legend = N_("Soil slumps."),
    .description = N_("Here is soil, %d m deep. It slumps."),
    .textures = {{L'⣛', L'⣛'}, {L'▓', L'▓'}, {L'=', L'='}},
    .dots = 0xD8744A, .body = 0x8E4230, .bright = 0xFFA878, .deep = NIGHT, .grain = GRAIN_CLODS,
    .entries = {173, 95, 131, 238}, .light_entry = 216,
    .inks = {{131, 131, RED, RED}, {174, 88, RED, RED}, {167, 167, RED, RED},
             {209, 166, BRIGHT + RED, BRIGHT + RED}, {208, 202, BRIGHT + RED, BRIGHT + RED}},
};

static const struct material_look SCREE_LOOK = {
    .name = N_("scree"),
    .legend = N_("Scree holds a steep slope."),
    .description = N_("Here is scree, %d m deep. It holds a steep slope."),
    .textures = {{L'⢕', L'⢕'}, {L'░', L'░'}, {L'o', L'o'}},
    .dots = 0xC4BCB4, .body = 0x7C7470, .bright = 0xF0E8DC, .deep = NIGHT, .grain = GRAIN_PEBBLES,
    .entries = {252, 242, 248, 239}, .light_entry = 252,
    .inks = {{244, 244, WHITE, BRIGHT + BLACK}, {248, 240, WHITE, BLACK}, {145, 102, WHITE, BLACK},
             {187, 101, WHITE, BLACK}, {223, 58, WHITE, BLACK}},
};

static const struct material_look ROCK_LOOK = {
    .name = N_("rock"),
    .legend = N_("Rock falls once it is cut off."),
    .description = N_("Here is rock, %d m deep. It stands while joined to bedrock."),
    .held = N_("This neck holds up %d m² of rock."),
    .textures = {{L'⣷', L'⣿'}, {L'▓', L'█'}, {L'#', L'#'}},
    .dots = 0x8C84BC, .body = 0x504878, .bright = 0xCCC4F4, .deep = NIGHT, .grain = GRAIN_JOINTS,
    .entries = {104, 238, 61, 237}, .light_entry = 146,
    .inks = {{60, 60, BLUE, BLUE}, {103, 17, BRIGHT + BLUE, BLUE}, {103, 61, BRIGHT + BLUE, BLUE},
             {146, 62, BRIGHT + BLUE, BRIGHT + BLUE}, {189, 63, BRIGHT + BLUE, BRIGHT + BLUE}},
};

static const struct material_look BEDROCK_LOOK = {
    .name = N_("bedrock"),
    .legend = N_("Bedrock never moves."),
    .description = N_("Here is bedrock, %d m deep. It never moves."),
    .textures = {{L'⣿', L'⣿'}, {L'█', L'█'}, {L'@', L'@'}},
    .dots = 0x7C8C94, .body = 0x3C484E, .bright = 0xA8B8C0, .deep = 0x28343A, .grain = GRAIN_COLUMNS,
    .entries = {109, 240, 73, 23}, .light_entry = 103,
    .inks = {{238, 238, BRIGHT + BLACK, BLACK}, {241, 234, BRIGHT + BLACK, BLACK},
             {241, 236, BRIGHT + BLACK, BLACK}, {242, 235, BRIGHT + BLACK, BLACK},
             {244, 233, BRIGHT + BLACK, BLACK}},
};

static const struct material_look WATER_LOOK = {
    .name = N_("water"),
    .legend = N_("Water drowns, and slows shells."),
    .description = N_("Here is water. It slows shells, and drowns a tank that stays under."),
    .held = N_("This dam holds back %d m² of water."),
    .warning = N_("That is under water."),
    .textures = {{L'~', L'~'}, {L'~', L'~'}, {L'~', L'~'}},
    .dots = 0x7CC4F8, .body = 0x2C6CB4, .bright = 0xB8E4FF, .deep = NIGHT, .grain = GRAIN_RIPPLES,
    .entries = {117, 26, 33, 25}, .light_entry = 153,
    .inks = {{32, 33, BRIGHT + CYAN, BLUE}, {39, 26, BRIGHT + CYAN, CYAN}},
    .behind = {24, 153, CYAN, BRIGHT + CYAN},
    .hue = HUE_ICE,
    .smooth = true,
};

static const struct material_look LAVA_LOOK = {
    .name = N_("lava"),
    .legend = N_("Lava burns; water hardens it."),
    .description = N_("Here is lava. It burns at a touch, and water turns it to rock."),
    .held = N_("This dam holds back %d m² of lava."),
    .warning = N_("That way goes through lava."),
    .textures = {{L'^', L'^'}, {L'^', L'^'}, {L'^', L'^'}},
    .dots = 0xFFE060, .body = 0xFF7018, .bright = 0xFFC040, .deep = 0xA01408, .grain = GRAIN_CRUST,
    .entries = {227, 202, 214, 160}, .light_entry = 209,
    .inks = {{214, 160, BRIGHT + YELLOW, RED}, {202, 196, BRIGHT + RED, BRIGHT + RED}},
    .behind = {160, 209, RED, BRIGHT + RED},
    .hue = HUE_FIRE,
    .glow = 0xFF6020,
};

static const struct material_look TIMBER_LOOK = {
    .name = N_("timber"),
    .legend = N_("Timber props, breaks and burns."),
    .description = N_("Here is timber, %d m deep. It props things up, breaks easily and burns."),
    .held = N_("This prop holds up %d m² of timber."),
    .textures = {{L'█', L'█'}, {L'▆', L'▆'}, {L'I', L'I'}},
    .dots = 0xB4703A, .body = 0x985A2C, .bright = 0xF0C080, .deep = 0x4A2810, .grain = GRAIN_PLANKS,
    .entries = {130, 94, 130, 58}, .light_entry = 180,
    .inks = {{130, 94, YELLOW, MAGENTA}, {130, 94, YELLOW, MAGENTA}, {130, 94, YELLOW, MAGENTA},
             {172, 130, YELLOW, MAGENTA}, {172, 130, YELLOW, MAGENTA}},
    .blocky = true,
    .prominence = 1,
};

static const struct material_look OIL_LOOK = {
    .name = N_("oil"),
    .legend = N_("Oil floats, and burns at once."),
    .description = N_("Here is oil. It floats on water, and fire runs across it at once."),
    .held = N_("This dam holds back %d m² of oil."),
    .warning = N_("That is under oil."),
    .textures = {{L'≈', L'≈'}, {L'≈', L'≈'}, {L'%', L'%'}},
    .dots = 0xC878E0, .body = 0x3C1050, .bright = 0xF0B8FF, .deep = 0x0C040E, .grain = GRAIN_SHEEN,
    .entries = {177, 54, 134, 53}, .light_entry = 176,
    .inks = {{134, 53, BRIGHT + MAGENTA, BLACK}, {177, 53, BRIGHT + MAGENTA, MAGENTA}},
    .behind = {53, 176, BLACK, MAGENTA},
    .hue = HUE_STONE,
    .prominence = 1,
};

static const struct material_look BURNING_TIMBER_LOOK = {
    .name = N_("burning timber"),
    .legend = N_("Burning timber goes in a turn."),
    .description = N_("Here is burning timber, %d m deep. It will be gone when this turn ends."),
    .held = N_("This prop holds up %d m² of burning timber."),
    .textures = {{L'▲', L'▲'}, {L'▲', L'▲'}, {L'&', L'&'}},
    .dots = 0xFF6424, .body = 0xB01C10, .bright = 0xFF8030, .deep = 0x801008, .grain = GRAIN_PLANKS,
    .entries = {202, 160, 202, 124}, .light_entry = 209,
    .inks = {{202, 160, BRIGHT + RED, BRIGHT + RED}, {202, 160, BRIGHT + RED, BRIGHT + RED},
             {202, 160, BRIGHT + RED, BRIGHT + RED}, {202, 160, BRIGHT + RED, BRIGHT + RED},
             {202, 160, BRIGHT + RED, BRIGHT + RED}},
    .glow = 0xFF8030,
    .prominence = 2,
};

static const struct material_look BURNING_OIL_LOOK = {
    .name = N_("burning oil"),
    .legend = N_("Water or earth puts fire out."),
    .description = N_("Here is burning oil. It burns at a touch, and gets lower each turn."),
    .held = N_("This dam holds back %d m² of burning oil."),
    .warning = N_("That way goes through fire."),
    .textures = {{L'▲', L'▴'}, {L'▲', L'▴'}, {L'W', L'w'}},
    .dots = 0xFFC030, .body = 0xA81C14, .bright = 0xFFE870, .deep = 0x701008, .grain = GRAIN_RIPPLES,
    .entries = {220, 124, 214, 88}, .light_entry = 210,
    .inks = {{220, 124, BRIGHT + YELLOW, BLACK}, {214, 160, BRIGHT + RED, BRIGHT + RED}},
    .behind = {124, 210, RED, BRIGHT + RED},
    .hue = HUE_FIRE,
    .glow = 0xFF8030,
    .prominence = 2,
};
/* clang-format on */

#define LOOK_ROW(NAME, ...) [NAME] = &NAME##_LOOK,
const struct material_look *const material_looks[MATERIALS] = {EACH_MATERIAL(LOOK_ROW)};
