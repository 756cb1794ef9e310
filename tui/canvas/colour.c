#include "canvas/colour.h"

#include "base/arith.h"

#include <math.h>

enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232, GREYS = 24 };

static const int cube_levels[] = {0, 95, 135, 175, 215, 255};

/* 0 is red, 1 green and 2 blue. */
static int channel(int rgb, int index)
{
    return rgb >> (16 - 8 * index) & 0xFF;
}

int colour_rgb(int colour)
{
    static const int first[FIRST_OF_CUBE] = {
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};

    if (colour >= PALETTE_COLOURS)
        return colour;
    if (colour < FIRST_OF_CUBE)
        return first[colour];
    if (colour >= FIRST_GREY)
        return 0x010101 * (8 + 10 * (colour - FIRST_GREY));
    colour -= FIRST_OF_CUBE;
    return cube_levels[colour / 36] << 16 | cube_levels[colour / 6 % 6] << 8 |
           cube_levels[colour % 6];
}

static int distance(int a, int b)
{
    int sum = 0;

    for (int i = 0; i < 3; i++)
        sum += (channel(a, i) - channel(b, i)) * (channel(a, i) - channel(b, i));
    return sum;
}

int colour_nearest(int rgb)
{
    int cube = 0, sum = 0;

    for (int i = 0; i < 3; i++) {
        int level = channel(rgb, i);

        cube = cube * 6 + (level < 48 ? 0 : max((level - 35) / 40, 1));
        sum += level;
    }
    cube += FIRST_OF_CUBE;

    int grey = FIRST_GREY + clamp((sum / 3 - 3) / 10, 0, GREYS - 1);
    return distance(rgb, colour_rgb(cube)) <= distance(rgb, colour_rgb(grey)) ? cube : grey;
}

int colour_exact(int rgb)
{
    return rgb < PALETTE_COLOURS ? rgb | 0x010000 : rgb;
}

int colour_mix(int from, int to, int percent)
{
    int rgb = 0;

    for (int i = 0; i < 3; i++)
        rgb = rgb << 8 | (channel(from, i) * (100 - percent) + channel(to, i) * percent) / 100;
    return rgb;
}

static double luminance(int rgb)
{
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;

    for (int i = 0; i < 3; i++) {
        double level = channel(rgb, i) / 255.0;

        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

double colour_contrast(int a, int b)
{
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);

    return fmax(ratio, 1 / ratio);
}
