#include "screens/replay/still.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/translate.h"
#include "canvas/colour.h"
#include "ground/liquid.h"
#include "os/png_file.h"
#include "sim/flag.h"
#include "sim/tanks/traits.h"
#include "view/blast.h"
#include "view/flags.h"
#include "view/player_style.h"
#include "view/scenery.h"

#include <stdlib.h>

enum { OUTLINE_CELLS = 3, DEEP_LIQUID = 130, TANK_SIZE = 11, BARREL = 18 };

struct still {
    struct pixels pixels;
    struct style style;
    const struct match *match;
};

static void plot(struct still *still, int x, int y, int colour)
{
    if (ground_contains(x, y))
        still->pixels.colours[y * GRID_WIDTH + x] = 0xFF000000 | (uint32_t)colour_rgb(colour);
}

static void draw_column(struct still *still, int x)
{
    const struct match *match = still->match;
    double far = scenery_crest(BACKDROP_FAR, x, match->setup.map_seed),
           near = scenery_crest(BACKDROP_NEAR, x, match->setup.map_seed);
    int covered = 0, wet = 0; /* cells of ground, and of liquid, straight above */

    for (int y = 0; y < GRID_HEIGHT; y++) {
        enum material solid = ground_at(&match->ground, x, y),
                      material = solid != EMPTY ? solid : liquid_at(&match->ground, x, y);
        double height = (double)y / GRID_HEIGHT,
               depth = solid != EMPTY ? scenery_depth(y) : fmin((double)wet / DEEP_LIQUID, 1);

        if (material == EMPTY)
            plot(still, x, y,
                 scenery_backdrop(&still->style, match_sky(match),
                                  height >= near  ? BACKDROP_NEAR
                                  : height >= far ? BACKDROP_FAR
                                                  : BACKDROP_SKY,
                                  height));
        else if ((solid != EMPTY ? covered : wet) < OUTLINE_CELLS)
            plot(still, x, y, scenery_dots(&still->style, material, SHADE_OUTLINE, depth));
        else
            plot(still, x, y,
                 colour_exact(colour_mix(scenery_body(&still->style, material, SHADE_INSIDE, depth),
                                         scenery_dots(&still->style, material, SHADE_INSIDE, depth),
                                         solid == EMPTY ? 10 : 15 + (int)(40 * noise(x, y, 0)))));
        covered = solid != EMPTY ? covered + 1 : 0;
        wet = material_is_liquid(material) ? wet + 1 : 0;
    }
}

static void draw_disc(struct still *still, struct place middle, int radius, int colour)
{
    for (int y = -radius; y <= radius; y++)
        for (int x = -radius; x <= radius; x++)
            if (x * x + y * y <= radius * radius)
                plot(still, (int)middle.x + x, (int)middle.y + y, colour);
}

static void draw_tank(struct still *still, int tank)
{
    const struct match *match = still->match;
    const struct tank *own = &match->tanks[tank];
    struct place at = place_of(own->at), turret = {at.x, at.y - TANK_SIZE * 0.7};
    enum ink ink = tank >= MAX_PLAYERS ? blast_ink(tank_outline(match, tank)->hue, own->owner)
                   : own->alive        ? player_style_ink(tank)
                                       : INK_DIM;
    int colour = ink_colour(&still->style, ink),
        half = tank < MAX_PLAYERS ? TANK_SIZE : TANK_SIZE / 2;

    for (int y = 1; y <= (tank < MAX_PLAYERS ? TANK_SIZE / 2 + 1 : TANK_SIZE); y++)
        for (int x = -half; x <= half; x++)
            plot(still, (int)at.x + x, (int)at.y - y, colour);
    if (tank >= MAX_PLAYERS || !own->alive)
        return;
    draw_disc(still, turret, TANK_SIZE / 2, colour);
    for (int i = 0; i < BARREL; i++) {
        double angle = radians(match->players[tank].angle);

        draw_disc(still, (struct place){turret.x + i * cos(angle), turret.y - i * sin(angle)}, 1,
                  colour);
    }
}

static void draw_flag(struct still *still, const struct flag *flag)
{
    enum { POLE = 2 * FLAG_HEIGHT, CLOTH = 6 };
    struct place foot = place_of(flag->at);
    int cloth = ink_colour(&still->style, flags_ink(still->match, flag->owner));

    for (int y = 1; y <= POLE; y++)
        for (int x = 0; x <= 1 + 2 * max(CLOTH - abs(POLE - CLOTH - y), 0); x++)
            plot(still, (int)foot.x + x, (int)foot.y - y,
                 x > 1 ? cloth : ink_colour(&still->style, INK_TEXT));
}

bool still_write(struct game *game, int turn, const char *path, enum if_exists if_exists,
                 struct error *error)
{
    if (game->match.turn == 0)
        return error_set(error, _("no shot has been fired in this match"));

    struct match *match = xcalloc(1, sizeof *match);
    struct turn *played = xcalloc(1, sizeof *played);
    struct still still = {
        {GRID_WIDTH, GRID_HEIGHT, xcalloc((size_t)GRID_WIDTH * GRID_HEIGHT, sizeof(uint32_t))},
        {.colours = TRUE_COLOURS},
        match};
    size_t record = game_turn_record(game, min(turn, game->match.turn));

    game_match_before(game, record, match);
    record_apply(match, played, &game->records[record]);
    player_style_use_teams(&still.style, match);
    for (int x = 0; x < GRID_WIDTH; x++)
        draw_column(&still, x);
    for (int i = 0; i < played->point_count; i++)
        draw_disc(&still, place_of(played->points[i]), 1,
                  ink_colour(&still.style, (enum ink)(INK_TRAIL + played->slot)));
    for (int i = 0; i < match->flag_count; i++)
        draw_flag(&still, &match->flags[i]);
    for (int tank = 0; tank < MAX_TANKS; tank++)
        if (match->tanks[tank].alive || tank < match->setup.player_count)
            draw_tank(&still, tank);
    bool ok = png_file_write(&still.pixels, path, if_exists, error);

    free(still.pixels.colours);
    free(played);
    free(match);
    return ok;
}
