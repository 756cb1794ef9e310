/* A colour is an entry of xterm's palette or, from 256 up, its own 0xRRGGBB. */
#ifndef CANVAS_COLOUR_H
#define CANVAS_COLOUR_H

enum { COLOUR_DEFAULT = -1, PALETTE_COLOURS = 256, TRUE_COLOURS = 1 << 24 };

/* A colour as 0xRRGGBB. The palette's first 16 are taken to be as xterm has them. */
int colour_rgb(int colour);

/* The nearest entry of the palette to 0xRRGGBB. It is never one of the first 16. */
int colour_nearest(int rgb);

/* The colour that is 0xRRGGBB, but for a trace of red if that would be taken for an entry. */
int colour_exact(int rgb);

/* The 0xRRGGBB that lies `percent` of the way from one to another. */
int colour_mix(int from, int to, int percent);

/* The contrast ratio of two 0xRRGGBB, as WCAG defines it: from 1 to 21. */
double colour_contrast(int a, int b);

#endif
