/* Arithmetic on colours of the form 0xRRGGBB, fast enough for every pixel. */
#ifndef PAINTER_RGB_H
#define PAINTER_RGB_H

#include "base/arith.h"

enum { RGB_WHOLE = 256, RGB_WHITE = 0xFFFFFF, RGB_SHADOW = 0x120E1E, RGB_FIRELIGHT = 0xFF8A30 };

/* `value`, brought into 0..1. */
static inline double unit(double value)
{
    return value > 0 ? (value < 1 ? value : 1) : 0;
}

/* The colour that lies `share` 256ths of the way from one to another. */
static inline uint32_t rgb_mix(uint32_t from, uint32_t to, int share)
{
    uint32_t part = (uint32_t)share, rest = RGB_WHOLE - part;

    return (((from & 0xFF00FF) * rest + (to & 0xFF00FF) * part) >> 8 & 0xFF00FF) |
           (((from & 0x00FF00) * rest + (to & 0x00FF00) * part) >> 8 & 0x00FF00);
}

/* rgb_mix() with a `share` from 0 to 1; a share beyond those is taken as the nearer of them. */
static inline uint32_t rgb_blend(uint32_t from, uint32_t to, double share)
{
    return rgb_mix(from, to, (int)(unit(share) * RGB_WHOLE));
}

/* The colour at `place`, from 0 to 1, along a gradient through `count` evenly spaced stops. */
static inline uint32_t rgb_along(const uint32_t stops[], int count, double place)
{
    double steps = unit(place) * (count - 1);
    int stop = min((int)steps, count - 2);

    return rgb_blend(stops[stop], stops[stop + 1], steps - stop);
}

/* The air, or what is far behind it, brightened by a coloured light of `strength` 256ths. */
static inline uint32_t rgb_lit(uint32_t surface, uint32_t light, int strength)
{
    uint32_t rgb = 0;

    for (int shift = 0; shift < 24; shift += 8) {
        int own = (int)(surface >> shift & 0xFF), cast = (int)(light >> shift & 0xFF);

        rgb |= (uint32_t)min(own + ((own + 70) * cast * strength >> 16), 255) << shift;
    }
    return rgb;
}

/* A surface near a coloured light of `strength` 256ths, which drowns the surface's own hue. */
static inline uint32_t rgb_bathed(uint32_t surface, uint32_t light, int strength)
{
    int grey = (int)((surface >> 16 & 0xFF) + (surface >> 8 & 0xFF) + (surface & 0xFF)) / 3;
    uint32_t bathed = grey < 128 ? rgb_mix(0, light, 32 + grey * 7 / 4)
                                 : rgb_mix(light, RGB_WHITE, (grey - 128) * 3 / 2);

    return rgb_mix(surface, bathed, strength);
}

#endif
