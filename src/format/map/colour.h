/* Arithmetic on the colours of a picture, each 0xAARRGGBB. */
#ifndef FORMAT_MAP_COLOUR_H
#define FORMAT_MAP_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

enum { COLOUR_CHANNELS = 3 };

/* Channel 0 is blue, 1 is green and 2 is red; each is 0 to 255. */
static inline int colour_channel(uint32_t colour, int channel)
{
    return (int)(colour >> 8 * channel & 0xFF);
}

static inline bool colour_is_clear(uint32_t colour)
{
    return colour >> 24 < 0x80;
}

/* How light a colour looks, from 0 to 255. */
static inline int colour_lightness(uint32_t colour)
{
    return (colour_channel(colour, 0) + 6 * colour_channel(colour, 1) +
            3 * colour_channel(colour, 2)) /
           10;
}

/* The square of the distance between two colours' red, green and blue. It ignores transparency. */
static inline int colour_squared_distance(uint32_t a, uint32_t b)
{
    int distance = 0;

    for (int channel = 0; channel < COLOUR_CHANNELS; channel++) {
        int difference = colour_channel(a, channel) - colour_channel(b, channel);

        distance += difference * difference;
    }
    return distance;
}

#endif
