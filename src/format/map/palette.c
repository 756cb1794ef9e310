#include "format/map/palette.h"

#include "format/map/colour.h"

enum { SILHOUETTE_PERCENT = 90, FOUNDATION_SHARE = 45, UNLIKE = 60 };

/* A painting has PAINTED_PERCENT of its ground within a distance of ALIKE of the palette. */
enum { PAINTED_PERCENT = 75, ALIKE = 14 };

/* Empty is written as transparent, and read from white as well, with which paint programs begin. */
uint32_t palette_colour(enum material material)
{
    return material_row(material)->colour;
}

/* The early material whose colour is nearest to `colour`. The colour `sky` counts as empty. */
static enum material nearest(uint32_t colour, uint32_t sky)
{
    enum material best = EMPTY;
    int least = colour_squared_distance(colour, sky);

    for (enum material material = EMPTY;
         material < (enum material)EARLY_MATERIALS && !colour_is_clear(colour); material++) {
        if (colour_squared_distance(colour, palette_colour(material)) < least) {
            least = colour_squared_distance(colour, palette_colour(material));
            best = material;
        }
    }
    return best;
}

/* The material that has exactly this colour, or else MATERIALS. */
static enum material exactly(uint32_t colour)
{
    enum material material = EMPTY;

    while (material < MATERIALS && palette_colour(material) != colour)
        material++;
    return material;
}

/*
 * Whether a picture may hold the materials that are not early ones. Release 1.2 read their colours
 * as others, so they count only where they are exact, and PAINTED_PERCENT of the ground is too.
 */
static bool keeps_to_the_palette(const struct pixels *pixels, uint32_t sky)
{
    int ground = 0, exact = 0;

    for (int i = 0; i < pixels->width * pixels->height; i++) {
        if (nearest(pixels->colours[i], sky) != EMPTY) {
            ground++;
            exact += exactly(pixels->colours[i]) < MATERIALS;
        }
    }
    return exact * 100 >= ground * PAINTED_PERCENT;
}

static bool has_late_colour(const struct pixels *pixels)
{
    for (int i = 0; i < pixels->width * pixels->height; i++)
        for (enum material late = (enum material)EARLY_MATERIALS; late < MATERIALS; late++)
            if (pixels->colours[i] == palette_colour(late))
                return true;
    return false;
}

/* A light colour, like none of the palette's, that most of the top row has; or else white. */
static uint32_t sky_of(const struct pixels *pixels)
{
    uint32_t colour = pixels->colours[0];
    int count = 0;

    for (int x = 0; x < pixels->width; x++)
        count += pixels->colours[x] == colour;
    return 2 * count > pixels->width && !colour_is_clear(colour) &&
                   colour_channel(colour, 1) >= 0x80 &&
                   colour_squared_distance(colour,
                                           palette_colour(nearest(colour, palette_colour(EMPTY)))) >
                       UNLIKE * UNLIKE
               ? colour
               : palette_colour(EMPTY);
}

/* What a picture holds, in pixels. */
struct census {
    int of[MATERIALS];    /* pixels whose colour is nearest to each material's */
    int exact[MATERIALS]; /* pixels in exactly each material's colour */
    int ground;           /* not empty */
    int alike;            /* not empty, and hard to tell from a colour of the palette */
    int clear;
};

/*
 * The material that stands for land, if the picture is a silhouette; or else MATERIALS. A
 * silhouette is nearly all one colour, and that is not one of the palette's.
 */
static enum material silhouette_of(const struct census *census)
{
    enum material most = SAND, liquid = WATER;
    int solid = 0, wet = 0;

    for (enum material material = 0; material < MATERIALS; material++) {
        if (material_is_solid(material)) {
            solid += census->of[material];
            most = census->of[material] > census->of[most] ? material : most;
        } else if (material_is_liquid(material)) {
            wet += census->of[material];
            liquid = census->of[material] > census->of[liquid] ? material : liquid;
        }
    }

    /* The soft edge of a blue or red hill has the colours of solids. */
    if (census->of[liquid] * 100 >= (solid + census->of[liquid]) * SILHOUETTE_PERCENT) {
        most = liquid;
        solid += wet;
    }
    if (solid == 0)
        return census->clear > 0 ? EMPTY : MATERIALS;
    return census->of[most] * 100 >= solid * SILHOUETTE_PERCENT &&
                   census->exact[most] * 2 < census->of[most]
               ? most
               : MATERIALS;
}

void palette_lay_foundation(struct drawing *art, int width, int height)
{
    for (int y = height - 1 - height / FOUNDATION_SHARE; y < height; y++)
        for (int x = 0; x < width; x++)
            if (drawn_form(art->cells[y][x]) == FORM_LOOSE ||
                drawn_form(art->cells[y][x]) == FORM_RIGID)
                art->cells[y][x] = BEDROCK;
}

enum palette_fit palette_read(struct drawing *art, const struct pixels *pixels)
{
    struct census census = {0};
    int width = pixels->width, count = width * pixels->height;
    uint32_t sky = sky_of(pixels);
    bool late = has_late_colour(pixels) && keeps_to_the_palette(pixels, sky);

    for (int i = 0; i < count; i++) {
        uint32_t colour = pixels->colours[i];
        enum material material =
            late && exactly(colour) < MATERIALS ? exactly(colour) : nearest(colour, sky);

        art->cells[i / width][i % width] = (uint8_t)material;
        census.of[material]++;
        census.exact[material] += colour == palette_colour(material);
        census.ground += material != EMPTY;
        census.alike += material != EMPTY &&
                        colour_squared_distance(colour, palette_colour(material)) <= ALIKE * ALIKE;
        census.clear += colour_is_clear(colour);
    }
    enum material land = silhouette_of(&census);

    for (int i = 0; i < count && land < MATERIALS; i++) {
        uint8_t *cell = &art->cells[i / width][i % width];

        if (!colour_is_clear(pixels->colours[i]) && (*cell == land || material_is_solid(*cell)))
            *cell = LAND;
    }
    if (census.of[BEDROCK] == 0)
        palette_lay_foundation(art, width, pixels->height);
    if (land < MATERIALS)
        return PALETTE_SILHOUETTE;
    return census.ground > 0 && census.alike * 100 >= census.ground * PAINTED_PERCENT
               ? PALETTE_PAINTED
               : PALETTE_FOREIGN;
}
