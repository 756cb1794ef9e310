#include "view/scene/scenery.h"

#include "base/arith.h"
#include "canvas/colour.h"
#include "canvas/material_look.h"
#include "view/viewport.h"

enum { SKY_STOPS = 4, PALETTE_BANDS = 7, WHITE = 0xFFFFFF, NIGHT = 0x120E1E };

/* The sky has its last colour from this far down the view. */
static const double horizon = 0.5;

/* clang-format off */
static const struct {
    int stops[SKY_STOPS], ridges[2];
    uint8_t bands[PALETTE_BANDS], ridge_entries[2]; /* in 256 colours */
    bool underground;
} skies[SKIES] = {
    [SKY_DUSK]  = {{0x160F33, 0x45195A, 0x9A3463, 0xF08552}, {0x481D4F, 0x361841}, {17, 17, 53, 53, 89, 125, 167}, {235, 234}, false},
    [SKY_AMBER] = {{0x1C1A3C, 0x55335A, 0xB45C44, 0xF4B860}, {0x573040, 0x402436}, {17, 53, 53, 95, 131, 173, 215}, {235, 234}, false},
    [SKY_ROSE]  = {{0x0F1C3E, 0x34366E, 0x8A4C82, 0xE8888C}, {0x3D2D5F, 0x2C224A}, {17, 17, 54, 60, 96, 132, 174}, {235, 234}, false},
    [SKY_DAWN]  = {{0x0E1E44, 0x1F4478, 0x5C7CA6, 0xE8B48C}, {0x2B3E67, 0x1F2E50}, {17, 18, 24, 25, 67, 103, 181}, {235, 234}, false},
    [SKY_RAIN]  = {{0x050A1E, 0x0A2442, 0x185466, 0x58A08C}, {0x0E2F46, 0x0B2438}, {232, 17, 17, 23, 23, 30, 72}, {234, 233}, false},
    [SKY_EMBER] = {{0x0E0812, 0x30101E, 0x741E22, 0xD05A26}, {0x3A131E, 0x2A0F19}, {232, 233, 52, 52, 88, 124, 166}, {234, 233}, false},
    [SKY_NIGHT] = {{0x04050F, 0x0A1030, 0x1C245A, 0x4A4890}, {0x131940, 0x0E1331}, {232, 232, 17, 17, 18, 54, 61}, {234, 233}, false},
    [SKY_CHALK] = {{0x101A34, 0x22385C, 0x46648A, 0xA8A4A0}, {0x2F415E, 0x25334D}, {17, 17, 18, 24, 60, 66, 145}, {236, 235}, false},
    [SKY_MIST]  = {{0x0C1A24, 0x1A3A3E, 0x3E6654, 0xB4B478}, {0x22413A, 0x1A332D}, {233, 23, 23, 29, 65, 107, 144}, {235, 234}, false},
    [SKY_LAMP]  = {{0x06060C, 0x0E0C12, 0x161114, 0x1E1614}, {0x1A1314, 0x201714}, {232, 232, 232, 233, 233, 233, 233}, {233, 233}, true},
    [SKY_SMOG]  = {{0x181022, 0x3C2438, 0x7C4C3C, 0xD89A3C}, {0x472C30, 0x362127}, {233, 53, 53, 95, 94, 136, 178}, {235, 234}, false},
};
/* clang-format on */

/* Straight lines between random heights, which makes peaks where real ground has curves. */
static double jagged(double x, double spacing, int seed)
{
    double left = floor(x / spacing), share = x / spacing - left;

    return noise((int)left, seed, (int)spacing) * (1 - share) +
           noise((int)left + 1, seed, (int)spacing) * share;
}

double scenery_crest(enum backdrop ridge, double x, uint32_t seed)
{
    if (ridge == BACKDROP_FAR)
        return 0.17 + 0.30 * jagged(x, 150, (int)seed) + 0.07 * jagged(x, 53, (int)seed);
    return 0.39 + 0.16 * jagged(x, 210, (int)seed) + 0.05 * jagged(x, 71, (int)seed);
}

bool scenery_is_underground(enum sky sky)
{
    return skies[sky].underground;
}

static int sky_rgb(enum sky sky, double height)
{
    double place = fmin(height / horizon, 0.999) * (SKY_STOPS - 1);
    int stop = (int)place;

    return colour_mix(skies[sky].stops[stop], skies[sky].stops[stop + 1],
                      (int)(100 * (place - stop)));
}

int scenery_backdrop(const struct style *style, enum sky sky, enum backdrop backdrop, double height)
{
    int rgb = backdrop == BACKDROP_SKY ? sky_rgb(sky, height) : skies[sky].ridges[backdrop - 1];

    if (style->colours == TRUE_COLOURS)
        return colour_exact(
            style->light
                ? colour_mix(rgb, WHITE, backdrop == BACKDROP_SKY ? 78 : 90 - 4 * (int)backdrop)
                : rgb);
    if (style->colours < PALETTE_COLOURS)
        return 0;
    if (style->light)
        return backdrop == BACKDROP_SKY ? colour_nearest(WHITE) : 0;
    if (backdrop != BACKDROP_SKY)
        return skies[sky].ridge_entries[backdrop - 1];
    return skies[sky].bands[(int)(fmin(height / horizon, 0.999) * PALETTE_BANDS)];
}

int scenery_cave(const struct style *style)
{
    if (style->colours == TRUE_COLOURS)
        return style->light ? 0xF4ECE0 : 0x1A110C;
    return style->colours < PALETTE_COLOURS ? 0 : style->light ? 230 : 232;
}

static int darken(int rgb, enum material material, double depth)
{
    return colour_exact(colour_mix(rgb, material_look(material)->deep,
                                   (int)(depth * (material_is_liquid(material) ? 60 : 46))));
}

static bool has_own_palette(const struct style *style)
{
    return style->colours == PALETTE_COLOURS && !style->light;
}

int scenery_dots(const struct style *style, enum material material, enum shade shade, double depth)
{
    static const int brightening[SHADES] = {0, 35, 35, 65, 100};
    const struct material_look *look = material_look(material);
    int rgb = colour_mix(look->dots, look->bright, brightening[shade]);

    if (style->colours == TRUE_COLOURS && style->light)
        return colour_exact(colour_mix(look->body, NIGHT, brightening[shade] / 3));
    if (style->colours == TRUE_COLOURS)
        return darken(rgb, material, shade == SHADE_INSIDE ? depth : 0);
    if (!has_own_palette(style) || shade > SHADE_AGEING)
        return 0;
    return look->entries[shade == SHADE_INSIDE && depth > 0.5 ? 2 : 0];
}

int scenery_body(const struct style *style, enum material material, enum shade shade, double depth)
{
    const struct material_look *look = material_look(material);

    if (style->colours == TRUE_COLOURS && style->light)
        return colour_exact(colour_mix(look->dots, WHITE, material_is_liquid(material) ? 10 : 35));
    if (style->colours == TRUE_COLOURS)
        return darken(look->body, material, shade > SHADE_AGEING ? 0 : depth);
    if (style->colours == PALETTE_COLOURS && style->light)
        return look->light_entry;
    return has_own_palette(style) ? look->entries[depth > 0.5 ? 3 : 1] : 0;
}

double scenery_depth(double y)
{
    return fmin(fmax((y - GRID_HEIGHT * 0.5) / (GRID_HEIGHT * 0.5), 0), 1);
}
