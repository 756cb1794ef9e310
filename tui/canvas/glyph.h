/* Callers write Unicode. This finds what a given terminal can show in its place. */
#ifndef CANVAS_GLYPH_H
#define CANVAS_GLYPH_H

#include "canvas/ink.h"

#include <wchar.h>

enum { BRAILLE = 0x2800, ALL_DOTS = 0xFF };

static inline bool glyph_is_braille(wchar_t code)
{
    return (code & ~ALL_DOTS) == BRAILLE;
}

/* Gives what wcwidth() would for a printable code, but far sooner for those that fill a field. */
static inline int glyph_width(wchar_t code)
{
    return code <= '~' || glyph_is_braille(code) ? 1 : wcwidth(code);
}

/* The character itself if the style allows it, else a stand-in, else '?'. Never a control. */
wchar_t glyph_printable(const struct style *style, wchar_t code);

/* Whether a character can be shown as itself. */
static inline bool glyph_available(const struct style *style, wchar_t code)
{
    bool has_braille =
        style->utf8 && style->glyphs != GLYPHS_ASCII && style->repertoire == REPERTOIRE_FULL;

    return (has_braille && glyph_is_braille(code)) || glyph_printable(style, code) == code;
}

#endif
