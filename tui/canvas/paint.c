#include "canvas/paint.h"

enum { BRIGHT = 8, BRIGHT_BLACK = 8, BLACK_RGB = 0x000000, WHITE_RGB = 0xFFFFFF };

/* The least contrasts: WCAG's for text, and a fainter one for what is disabled or covered. */
static const double text_contrast = 4.5, faint_contrast = 2.5;

static bool is_text(const struct cell *cell)
{
    bool drawing = cell->code == ' ' || cell->code == L'·' ||
                   (cell->code >= L'─' && cell->code <= L'▟') ||
                   (cell->code >= L'⠀' && cell->code <= L'⣿');

    return (!drawing || cell->attrs & ATTR_REVERSE) && ink_writes(cell->fg);
}

/* A colour of the palette stays one, and an exact colour keeps its hue. */
static int readable(int colour, int background, double contrast)
{
    int (*shown)(int rgb) = colour < PALETTE_COLOURS ? colour_nearest : colour_exact;
    int rgb = colour_rgb(colour), behind = colour_rgb(background);

    for (int percent = 5; percent <= 100 && colour_contrast(colour_rgb(colour), behind) < contrast;
         percent += 5) {
        bool darken = colour_contrast(BLACK_RGB, behind) > colour_contrast(WHITE_RGB, behind);

        colour = shown(colour_mix(rgb, darken ? BLACK_RGB : WHITE_RGB, percent));
    }
    return colour;
}

/* With 16 colours or fewer, the background is the terminal's own. */
static struct paint plain_paint(const struct style *style, const struct cell *cell)
{
    struct paint paint = {ink_colour(style, cell->fg), COLOUR_DEFAULT,
                          cell->attrs & ~ATTR_KEEP_CLEAR};

    if (cell->bg == INK_CHOSEN)
        return (struct paint){COLOUR_DEFAULT, COLOUR_DEFAULT, paint.attrs ^ ATTR_REVERSE};
    if (style->light && paint.fg != COLOUR_DEFAULT && is_text(cell) &&
        colour_contrast(colour_rgb(paint.fg), WHITE_RGB) < text_contrast)
        paint.fg = COLOUR_DEFAULT;
    if (style->colours >= 16)
        return paint;

    /* Bright black has no dark twin that can be seen, and the others become bold. */
    if (paint.fg == BRIGHT_BLACK) {
        paint.fg = COLOUR_DEFAULT;
        paint.attrs |= ATTR_DIM;
    } else if (paint.fg > BRIGHT) {
        paint.fg -= BRIGHT;
        paint.attrs |= style->light ? 0 : ATTR_BOLD;
    }
    if (style->colours == 0)
        paint.fg = COLOUR_DEFAULT;
    return paint;
}

struct paint paint_of(const struct style *style, const struct cell *cell)
{
    if (style->colours < PALETTE_COLOURS)
        return plain_paint(style, cell);

    struct paint paint = {cell->fg_colour ? cell->fg_colour : ink_colour(style, cell->fg),
                          cell->bg_colour ? cell->bg_colour : ink_colour(style, cell->bg),
                          cell->attrs & ~ATTR_KEEP_CLEAR};

    /* A tank and its name keep their colour, which tells whose they are. On a light ground it only
     * deepens, where a dark backing would be a blot. */
    if (!style->light && cell->attrs & ATTR_KEEP_CLEAR && (is_text(cell) || cell->code == ' '))
        paint.bg = readable(paint.bg, paint.fg, text_contrast);
    if (is_text(cell))
        paint.fg =
            readable(paint.fg, paint.bg,
                     cell->fg == INK_FAINT && !style->light ? faint_contrast : text_contrast);
    if (cell->bg == INK_PICTURE && !(cell->attrs & ATTR_REVERSE) &&
        (paint.bg == cell->bg_colour || cell->fg == INK_PICTURE))
        paint.bg = COLOUR_DEFAULT;
    return paint;
}

bool paint_shows_picture(const struct style *style, const struct cell *cell)
{
    return cell->bg == INK_PICTURE && paint_of(style, cell).bg == COLOUR_DEFAULT;
}
