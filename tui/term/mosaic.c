#include "term/mosaic.h"

#include "base/arith.h"
#include "base/memory.h"
#include "canvas/picture.h"

#include <stdlib.h>

/* About the size of a pane, in pixels. */
enum { PANE_WIDTH = 96, PANE_HEIGHT = 72 };

enum { LEVEL_HEIGHTS = GRAPHICS_HEIGHTS / PICTURE_LEVELS };

static bool can_keep_panes(const struct mosaic_level *level, const struct picture *picture)
{
    return picture->width == level->picture.width && picture->height == level->picture.height &&
           picture->block_width == level->picture.block_width && level->frames < LEVEL_HEIGHTS;
}

static void cut_panes(struct mosaic_level *level, const struct picture *picture, int number)
{
    struct rect lattice = picture_lattice(picture);
    int width = max((int)(PANE_WIDTH / picture->block_width), 1);
    int height = max((int)(PANE_HEIGHT / (2 * picture->block_width)), 1);
    int across = (lattice.width + width - 1) / width;

    level->picture = *picture;
    level->count = across * ((lattice.height + height - 1) / height);
    level->panes = xcalloc((size_t)level->count, sizeof *level->panes);
    for (int i = 0; i < level->count; i++) {
        struct rect blocks = {i % across * width, i / across * height, width, height};

        level->panes[i].blocks = rect_common(blocks, lattice);
        level->panes[i].first_id = GRAPHICS_FIRST_ID + (i * PICTURE_LEVELS + number) * PANE_IMAGES;
    }
}

static void drop_panes(struct mosaic_level *level, FILE *out)
{
    for (int i = 0; i < level->count; i++)
        pane_delete(&level->panes[i], out);
    free(level->panes);
    *level = (struct mosaic_level){0};
}

static bool update_level(struct mosaic_level *level, const struct picture *picture, int number,
                         size_t budget, FILE *out)
{
    int height = number * LEVEL_HEIGHTS + level->frames++;

    for (int i = 0; i < level->count; i++, level->next = (level->next + 1) % level->count) {
        struct pane *pane = &level->panes[level->next];

        if (!pane_stale(pane, picture))
            continue;
        if ((size_t)ftell(out) >= budget)
            return false;
        pane_update(pane, picture, height, out);
    }
    return true;
}

bool mosaic_update(struct mosaic *mosaic, const struct canvas *canvas, size_t budget, FILE *out)
{
    bool whole = true;

    for (int number = PICTURE_LEVELS - 1; number >= 0; number--) {
        struct mosaic_level *level = &mosaic->levels[number];
        const struct picture *picture = &canvas->pictures[number];

        if (!can_keep_panes(level, picture))
            drop_panes(level, out);
        if (!picture->pixels)
            continue;
        if (!level->panes)
            cut_panes(level, picture, number);
        for (int i = 0; i < level->count; i++)
            pane_place(&level->panes[i], picture, canvas, out);
        whole &= update_level(level, picture, number, budget, out);
    }
    return whole;
}
