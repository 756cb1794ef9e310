#include "view/legend.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "sim/look.h"
#include "view/land.h"

#include <stdlib.h>

const char *legend_material_name(enum material material)
{
    static const char *const names[MATERIALS] = {N_("air"),   N_("sand"), N_("soil"),
                                                 N_("scree"), N_("rock"), N_("bedrock"),
                                                 N_("water"), N_("lava")};

    return _(names[material]);
}

/* Three columns of it, as the field shows it. */
static void draw_sample(struct canvas *canvas, struct rect place, enum material material)
{
    struct viewport viewport = {canvas, place, {0, GRID_HEIGHT / 4.0}, 1};
    struct ground *ground = xcalloc(1, sizeof *ground);
    struct land land = {0};

    ground_set_box(ground, 0, GRID_WIDTH - 1, 0, GRID_HEIGHT - 1, material);
    land_draw(&land, &viewport, ground, NULL);
    viewport_convert_glyphs(&viewport);
    land_free(&land);
    free(ground);
}

enum { ENTRIES = 8, SAMPLE_COLUMNS = 4 };

static const char *const materials[ENTRIES] = {
    N_("Sand runs almost flat."),        N_("Soil slumps."),
    N_("Scree holds a steep slope."),    N_("Rock falls once it is cut off."),
    N_("Bedrock never moves."),          N_("Water drowns, and slows shells."),
    N_("Lava burns; water hardens it."), N_("Bright ground has just moved."),
};
static const struct {
    const char *mark, *meaning;
    enum ink ink;
} marks[ENTRIES] = {
    {"░▓░", N_("This tank is buried."), INK_PLAYER},
    {" ▮ ", N_("A barrel explodes at a touch."), INK_HUE + HUE_FIRE - 1},
    {"[+]", N_("Drive onto a crate to open it."), INK_HUE + HUE_GOLD - 1},
    {" ╥ ", N_("A turret fires by itself."), INK_PLAYER},
    {" ▶ ", N_("A flag is to be taken."), INK_ACCENT},
    {"- -", N_("The flood will rise to here."), INK_HUE + HUE_ICE - 1},
    {"X D", N_("Look mode marks necks and dams."), INK_BAD},
    {"│50", N_("The ruler counts metres."), INK_DIM},
};

int legend_rows(int width)
{
    for (int i = 0; i < ENTRIES; i++)
        if (SAMPLE_COLUMNS + max(text_width(_(materials[i])) + 1, text_width(_(marks[i].meaning))) >
            width / 2)
            return 2 * ENTRIES;
    return ENTRIES;
}

void legend_draw_row(struct canvas *canvas, struct rect row, int index)
{
    bool beside = legend_rows(row.width) == ENTRIES;
    int x = row.x + (beside ? row.width / 2 : 0), mark = index % ENTRIES;

    if (SAND + index < MATERIALS)
        draw_sample(canvas, (struct rect){row.x, row.y, 3, 1}, (enum material)(SAND + index));
    if (index < ENTRIES)
        canvas_fit(canvas, row.x + SAMPLE_COLUMNS, row.y, row.width - SAMPLE_COLUMNS, pen(INK_TEXT),
                   _(materials[index]));
    if (index < ENTRIES && !beside)
        return;
    canvas_text(canvas, x, row.y, pen_bold(marks[mark].ink), marks[mark].mark);
    canvas_fit(canvas, x + SAMPLE_COLUMNS, row.y, row.x + row.width - x - SAMPLE_COLUMNS,
               pen(INK_TEXT), _(marks[mark].meaning));
}
