#include "view/sky.h"

#include "sim/flood.h"

enum { MOTES = 7, HAZE_MS = 450, HAZE_CELLS = 26 };

/* Straight lines between random heights, which makes peaks where real ground has curves. */
static double jagged(double x, double spacing, int seed)
{
    double left = floor(x / spacing), share = x / spacing - left;

    return noise((int)left, seed, (int)spacing) * (1 - share) +
           noise((int)left + 1, seed, (int)spacing) * share;
}

void sky_draw_ridges(const struct viewport *viewport, uint32_t seed)
{
    const struct style *style = &viewport->canvas->style;
    struct rect rect = viewport->rect;

    if (style->colours < 256 || !style->utf8 || style->glyphs != GLYPHS_BRAILLE ||
        style->repertoire != REPERTOIRE_FULL)
        return;
    for (int column = rect.x; column < rect.x + rect.width; column++) {
        double x = viewport_place(viewport, viewport_middle_dot(viewport, column, 0)).x;
        double crest = 0.14 + 0.22 * jagged(x, 150, (int)seed) + 0.07 * jagged(x, 53, (int)seed);

        for (int row = 0; row < rect.height; row++) {
            struct cell *cell = canvas_at(viewport->canvas, column, rect.y + row);
            int eighths = (int)lround((row + 1 - crest * rect.height) * 8);

            if (cell->bg != INK_SKY || eighths >= 8)
                break;
            if (eighths > 0 && cell->code == ' ')
                viewport_glyph(viewport, column, rect.y + row, pen_on(INK_SKY, INK_DUSK),
                               L'▁' + eighths - 1);
            else if (eighths <= 4)
                cell->bg = INK_DUSK;
        }
    }
}

void sky_draw_dust(const struct viewport *viewport, const struct ambience *ambience)
{
    int width = viewport->rect.width * DOTS_ACROSS, height = viewport->rect.height * DOTS_DOWN;

    for (int mote = 0; mote < MOTES; mote++) {
        double run = noise(mote, 0, 2) * width + ambience->drift * (0.8 + noise(mote, 1, 2));
        int lap = (int)floor(run / width);
        double y = (mote + noise(mote, lap, 3)) / MOTES * height * 0.6 + sin(run / 11) * 1.5;

        viewport_plot(viewport, (struct dot){(int)(run - (double)lap * width), (int)y}, INK_DUST,
                      BEHIND);
    }
}

void sky_draw_haze(const struct animation *animation, const struct viewport *viewport)
{
    for (int x = 0; x < viewport->rect.width * DOTS_ACROSS; x++) {
        struct place place = viewport_place(viewport, (struct dot){x, 0});

        if (place.x < 0 || place.x >= GRID_WIDTH)
            continue;

        const struct slide *slide = &animation->slides[(int)place.x / PATCH_CELLS];
        int base = viewport_dot(viewport, (struct place){place.x, slide->y}).y;
        int height = (int)fmin(HAZE_CELLS / viewport->scale, 10);

        for (int up = 1; animation->now - slide->when < HAZE_MS && up <= height; up++)
            if (noise(x, base - up, 4) < 0.4 * (1 - (double)up / (height + 1)))
                viewport_plot(viewport, (struct dot){x, base - up}, INK_HAZE, BEHIND);
    }
}

void sky_draw_flood_line(const struct match *match, const struct viewport *viewport)
{
    enum { DASH = 4 };
    enum hue hue = match->setup.rules->flood.liquid == LAVA ? HUE_FIRE : HUE_ICE;

    if (match->phase != PHASE_ROUND || flood_turns_left(match) < 0)
        return;

    int y = viewport_dot(viewport, (struct place){0, flood_next_row(match)}).y;
    for (int x = 0; x < viewport->rect.width * DOTS_ACROSS; x++)
        if (x / DASH % 2 == 0)
            viewport_plot(viewport, (struct dot){x, y}, blast_ink(hue, NOBODY), BEHIND);
}
