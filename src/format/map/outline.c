#include "format/map/outline.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/translate.h"
#include "format/map/pieces.h"
#include "format/map/sky.h"

#include <stdlib.h>

enum {
    CELLS = GRID_WIDTH * GRID_HEIGHT,
    CLEAR_SPECK = 8,    /* cells: the largest piece that is dropped from a transparent picture */
    SPECK = 60,         /* cells: the largest piece or hole that is dropped from a clean picture */
    GRAINY_SPECK = 400, /* cells: the largest piece or hole that is dropped from a grainy picture */
    CLOUD_CELLS = 400,  /* the fewest cells of cloud that are worth a warning */
    CLOUD_FRINGE = 2,   /* cells */
    STROKE = 14,        /* cells: the widest line of a drawing on paper */
    CLEAR_STROKE = 5,   /* cells: the widest line of a drawing on nothing */
    GAP_REACH = 6,      /* cells: half of the widest gap in a line that is closed */
    SMOOTH_REACH = 3,   /* cells */
    MARK = SOIL,        /* a kind for cells that are being worked on */
};

/* What has been found in the pieces of land. */
struct survey {
    int cells, rim;
    int afloat; /* pieces that do not reach the bottom */
};

static int survey_piece(void *context, const struct drawing_piece *piece)
{
    struct survey *survey = context;

    survey->cells += piece->count;
    survey->rim += piece->rim;
    survey->afloat += piece->bottom < GRID_HEIGHT - 1;
    return LAND;
}

static struct survey survey_land(struct drawing *drawing)
{
    struct survey survey = {0};

    pieces_judge(drawing, LAND, survey_piece, &survey);
    return survey;
}

/* Haze that has mostly sky round it is a cloud. A snowy peak has as much land below as sky above.
 */
static int judge_haze(void *context, const struct drawing_piece *piece)
{
    bool cloud = piece->bottom < GRID_HEIGHT - 1 && 3 * piece->open_rim >= 2 * piece->rim;

    *(int *)context += cloud && piece->count > SPECK ? piece->count : 0;
    return !cloud ? LAND : piece->count > SPECK ? MARK : EMPTY;
}

/* Empties the haze that is cloud. Returns the number of cells in the clouds. */
static int drop_clouds(struct drawing *drawing)
{
    int cells = 0;

    pieces_judge(drawing, HAZE, judge_haze, &cells);
    pieces_spread(drawing, MARK, CLOUD_FRINGE, LAND, EMPTY);
    pieces_replace(drawing, MARK, EMPTY);
    return cells;
}

/*
 * Empties a piece of land that is a speck. `context` points to the largest speck's size in cells.
 */
static int judge_speck(void *context, const struct drawing_piece *piece)
{
    return piece->count <= *(int *)context ? EMPTY : LAND;
}

/* Fills an empty piece that is a hole. `context` points to the largest hole's size in cells. */
static int judge_hole(void *context, const struct drawing_piece *piece)
{
    return piece->top > 0 && piece->count <= *(int *)context ? LAND : EMPTY;
}

/* In a photograph, what has the sky's colour but lies under all the land is land too. */
static int judge_underside(void *context, const struct drawing_piece *piece)
{
    (void)context;
    return piece->top > 0 && piece->bottom == GRID_HEIGHT - 1 ? LAND : EMPTY;
}

/* Fills the drawing in `context` below a long line that encloses nothing. */
static int judge_line(void *context, const struct drawing_piece *piece)
{
    struct drawing *drawing = context;

    if (2 * (piece->right - piece->left) < GRID_WIDTH ||
        2 * piece->count > (STROKE + 3 * GAP_REACH) * piece->rim)
        return LAND;
    for (int i = 0; i < piece->count; i++) {
        int x = piece->cells[i] % GRID_WIDTH;

        for (int y = piece->cells[i] / GRID_WIDTH + 1;
             y < GRID_HEIGHT && drawing->cells[y][x] == EMPTY; y++)
            drawing->cells[y][x] = LAND;
    }
    return LAND;
}

/*
 * If the land is only lines, fills in all that they shut off from the top, and returns true. The
 * lines are thickened meanwhile, to close their gaps.
 */
static bool fill_sketch(struct drawing *drawing, int stroke)
{
    struct survey lines = survey_land(drawing);
    int any_size = CELLS;

    if (lines.cells == 0 || 2 * lines.cells > stroke * lines.rim)
        return false;
    pieces_spread(drawing, LAND, GAP_REACH, EMPTY, LAND);
    pieces_judge(drawing, EMPTY, judge_hole, &any_size);
    pieces_judge(drawing, LAND, judge_line, drawing);
    pieces_spread(drawing, EMPTY, GAP_REACH, LAND, EMPTY);
    return true;
}

/* Gives each cell the kind that most cells near it have. Beds lie only on a smooth surface. */
static void smooth(struct drawing *drawing)
{
    enum { SIDE = 2 * SMOOTH_REACH + 1 };
    uint8_t(*across)[GRID_WIDTH] = xcalloc(GRID_HEIGHT, sizeof *across);

    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            for (int near = x - SMOOTH_REACH; near <= x + SMOOTH_REACH; near++)
                across[y][x] += drawing->cells[y][clamp(near, 0, GRID_WIDTH - 1)] == LAND;
    for (int y = 0; y < GRID_HEIGHT; y++) {
        for (int x = 0; x < GRID_WIDTH; x++) {
            int land = 0;

            for (int near = y - SMOOTH_REACH; near <= y + SMOOTH_REACH; near++)
                land += across[clamp(near, 0, GRID_HEIGHT - 1)][x];
            drawing->cells[y][x] = 2 * land > SIDE * SIDE ? LAND : EMPTY;
        }
    }
    free(across);
}

const char *outline_find(struct drawing *drawing, const struct pixels *pixels)
{
    struct sky_findings sky = sky_find(drawing, pixels);
    int speck = sky.clear ? CLEAR_SPECK : sky.grainy ? GRAINY_SPECK : SPECK;
    int hole = sky.clear ? 0 : sky.grainy && !sky.cave ? CELLS / 50 : SPECK, dust = CLEAR_SPECK;
    int clouds = drop_clouds(drawing);

    pieces_judge(drawing, LAND, judge_speck, &dust);
    bool sketch = fill_sketch(drawing, sky.clear ? CLEAR_STROKE : STROKE);

    if (sky.grainy || sketch || clouds > 0)
        smooth(drawing);
    pieces_judge(drawing, LAND, judge_speck, &speck);
    pieces_judge(drawing, EMPTY, judge_hole, &hole);
    if (sky.grainy)
        pieces_judge(drawing, EMPTY, judge_underside, NULL);
    struct survey land = survey_land(drawing);

    if (sky.cave)
        return _("the picture was read as a light cave in dark ground; to be sure, make its sky "
                 "transparent");
    if (sketch)
        return _("the picture was read as a line drawing, with land inside and below the lines");
    if (!sky.clear && (10 * land.cells > 9 * CELLS || 30 * land.cells < CELLS ||
                       land.rim > 12 * GRID_WIDTH || (sky.grainy && land.afloat > 3)))
        return _("the picture's sky is hard to tell from its land; to be sure, make the sky "
                 "transparent");
    if (clouds >= CLOUD_CELLS)
        return _("pale shapes in the picture's sky were taken for clouds or the sun, and left out");
    return NULL;
}
