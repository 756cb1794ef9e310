#include "format/map/picture.h"

#include "base/arith.h"
#include "base/memory.h"
#include "format/map/art.h"
#include "format/map/bracing.h"
#include "format/map/colour.h"
#include "format/map/map_file.h"
#include "format/map/outline.h"
#include "format/map/palette.h"
#include "format/map/pieces.h"

#include <stdlib.h>

enum {
    STRAY_PIXELS = 16, /* the largest speck of bedrock that is taken for a slip of the brush */
    SILHOUETTE_SLACK =
        1, /* percent of the grid in which a silhouette may differ from the outline */
    OUTLINE_SLACK =
        5, /* percent of the grid in which a sound reading may differ from the outline */
};

const char *const picture_readings[] = {[READING_AUTO] = "auto",
                                        [READING_NEAREST] = "nearest",
                                        [READING_LAND] = "land",
                                        [READING_UNSAID] = NULL};

/* A picture, and what it gives by each way of reading it. */
struct study {
    struct pixels pixels;
    struct drawing nearest; /* a cell for each pixel */
    enum palette_fit fit;
    struct drawing outline; /* over the whole grid */
    const char *doubt;      /* what had to be guessed for the outline; may be NULL */
};

static json_t *nearest_art(const struct study *study)
{
    return art_write(&study->nearest, study->pixels.width, study->pixels.height);
}

/* What would fall under frontier if the ground of `map`, which may be NULL, were the nearest
 * colours. */
static struct fall fall_of_nearest(const struct study *study, const json_t *map)
{
    json_t *trial = json_pack("{s:{s:o}, s:O*}", "ground", "art", nearest_art(study), "shapes",
                              json_object_get(map, "shapes"));
    struct problems problems = {0};
    struct map *loaded = map_file_load(trial, &problems);
    struct ground *rested = xcalloc(1, sizeof *rested);
    struct fall fall = {.drawn = 1, .moved = 1};

    if (loaded) {
        map_make(loaded, rested, BRACED_NECK);
        fall = map_fall(loaded, rested);
    }
    problems_clear(&problems);
    json_decref(trial);
    free(rested);
    free(loaded);
    return fall;
}

/* Whether the outline has land in the middle of a pixel. */
static bool outline_has(const struct study *study, int x, int y)
{
    return study->outline.cells[(2 * y + 1) * GRID_HEIGHT / (2 * study->pixels.height)]
                               [(2 * x + 1) * GRID_WIDTH / (2 * study->pixels.width)] != EMPTY;
}

/* Whether the nearest colours and the outline differ in at most `percent` of the picture. */
static bool readings_agree(const struct study *study, int percent)
{
    int differing = 0;

    for (int y = 0; y < study->pixels.height; y++)
        for (int x = 0; x < study->pixels.width; x++)
            differing += (study->nearest.cells[y][x] != EMPTY) != outline_has(study, x, y);
    return 100 * differing <= percent * study->pixels.width * study->pixels.height;
}

/* Whether the nearest colours give ground that is more than a pixel away from the outline's. */
static bool has_specks(const struct study *study)
{
    int width = study->pixels.width, height = study->pixels.height;

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool explained = study->nearest.cells[y][x] == EMPTY;

            for (int near = 0; near < 9 && !explained; near++)
                explained = outline_has(study, clamp(x + near % 3 - 1, 0, width - 1),
                                        clamp(y + near / 3 - 1, 0, height - 1));
            if (!explained)
                return true;
        }
    }
    return false;
}

/* Empties a speck of bedrock that lies in the sky. `context` is the struct study. */
static int judge_stray(void *context, const struct drawing_piece *piece)
{
    const struct pixels *pixels = &((struct study *)context)->pixels;
    uint32_t colour =
        pixels
            ->colours[piece->cells[0] / GRID_WIDTH * pixels->width + piece->cells[0] % GRID_WIDTH];

    return piece->count <= STRAY_PIXELS && piece->open_rim == piece->rim &&
                   colour != palette_colour(BEDROCK)
               ? EMPTY
               : BEDROCK;
}

/* Clears dark specks from the sky, and lays the floor that a little bedrock has kept from being
 * laid. */
static void mend_painting(struct study *study)
{
    int bedrock = 0, ground = 0;

    pieces_judge(&study->nearest, BEDROCK, judge_stray, study);
    for (int y = 0; y < study->pixels.height; y++) {
        for (int x = 0; x < study->pixels.width; x++) {
            bedrock += study->nearest.cells[y][x] == BEDROCK;
            ground += study->nearest.cells[y][x] != EMPTY;
        }
    }
    if (bedrock == 0 || (4 * bedrock < ground && fall_is_much(fall_of_nearest(study, NULL))))
        palette_lay_foundation(&study->nearest, study->pixels.width, study->pixels.height);
}

/* Reads by the palette again with the sky made clear, for a painting under a sky of its own. */
static bool is_painted_under_its_sky(struct study *study)
{
    for (int y = 0; y < study->pixels.height; y++)
        for (int x = 0; x < study->pixels.width; x++)
            if (!outline_has(study, x, y))
                study->pixels.colours[y * study->pixels.width + x] = palette_colour(EMPTY);
    return palette_read(&study->nearest, &study->pixels) == PALETTE_PAINTED;
}

static json_t *land_art(struct study *study, struct picture_notes *notes)
{
    notes->doubt = study->doubt;
    bracing_add(&study->outline);
    return art_write(&study->outline, GRID_WIDTH, GRID_HEIGHT);
}

static json_t *auto_art(struct study *study, struct picture_notes *notes)
{
    if (study->fit == PALETTE_SILHOUETTE && !study->doubt &&
        readings_agree(study, SILHOUETTE_SLACK) && !has_specks(study) &&
        fall_of_nearest(study, NULL).moved == 0)
        return nearest_art(study);
    if (study->fit != PALETTE_PAINTED && !is_painted_under_its_sky(study))
        return land_art(study, notes);
    mend_painting(study);
    return nearest_art(study);
}

static bool nearest_has_open_sky(const struct study *study)
{
    int open = 0;

    for (int x = 0; x < study->pixels.width; x++)
        open += study->nearest.cells[0][x] == EMPTY;
    return 2 * open > study->pixels.width;
}

/* A map that names no reading may have been made when the nearest colours were the only one. */
static enum picture_reading reading_for(const struct study *study, const json_t *map)
{
    bool sound = json_object_get(map, "painted") ||
                 ((study->fit == PALETTE_PAINTED || nearest_has_open_sky(study) ||
                   readings_agree(study, OUTLINE_SLACK)) &&
                  !fall_is_much(fall_of_nearest(study, map)));

    return sound ? READING_NEAREST : READING_AUTO;
}

json_t *picture_read(const char *path, const json_t *map, struct picture_notes *notes,
                     struct error *error)
{
    struct pixels pixels;

    if (!png_file_read(&pixels, path, GRID_WIDTH, GRID_HEIGHT, error))
        return NULL;
    struct study *study = xcalloc(1, sizeof *study);

    study->pixels = pixels;
    study->fit = palette_read(&study->nearest, &pixels);
    study->doubt = outline_find(&study->outline, &pixels);
    if (notes->reading == READING_UNSAID)
        notes->reading = reading_for(study, map);
    json_t *art = notes->reading == READING_NEAREST ? nearest_art(study)
                  : notes->reading == READING_LAND  ? land_art(study, notes)
                                                    : auto_art(study, notes);

    free(study);
    free(pixels.colours);
    return art;
}

bool picture_write(const struct ground *ground, const char *path, enum if_exists if_exists,
                   struct error *error)
{
    struct pixels pixels = {GRID_WIDTH, GRID_HEIGHT,
                            xcalloc((size_t)GRID_WIDTH * GRID_HEIGHT, sizeof(uint32_t))};

    for (int y = 0; y < GRID_HEIGHT; y++) {
        uint8_t ids[GRID_WIDTH];

        ground_read_row(ground, y, ids);
        for (int x = 0; x < GRID_WIDTH; x++)
            pixels.colours[y * GRID_WIDTH + x] = palette_colour((enum material)ids[x]);
    }
    bool ok = png_file_write(&pixels, path, if_exists, error);

    free(pixels.colours);
    return ok;
}
