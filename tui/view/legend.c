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
    struct viewport viewport = {canvas, place, {0, GRID_HEIGHT / 4.0}, 1, 0};
    struct ground *ground = xcalloc(1, sizeof *ground);
    struct land land = {0};

    ground_set_box(ground, 0, GRID_WIDTH - 1, 0, GRID_HEIGHT - 1, material);
    land_draw(&land, &viewport, ground, NULL);
    viewport_convert_glyphs(&viewport);
    land_free(&land);
    free(ground);
}

enum { SAMPLE_COLUMNS = 4 };

/* An entry with no mark shows the material that its place in the list stands for. */
static const struct {
    const char *mark, *meaning;
    enum ink ink;
} entries[] = {
    {.meaning = N_("Sand runs almost flat.")},
    {.meaning = N_("Soil slumps.")},
    {.meaning = N_("Scree holds a steep slope.")},
    {.meaning = N_("Rock falls once it is cut off.")},
    {.meaning = N_("Bedrock never moves.")},
    {.meaning = N_("Water drowns, and slows shells.")},
    {.meaning = N_("Lava burns; water hardens it.")},
    {"⣿⣿⣿", N_("Bright ground has just moved."), INK_GROUND + INK_GROUND_SHADES - 1},
    {"- -", N_("The flood will rise to here."), INK_HUE + HUE_ICE - 1},
    {"X D", N_("Look mode marks necks and dams."), INK_BAD},
    {"│50", N_("The ruler counts metres."), INK_DIM},
    {" ▼ ", N_("A strike will land here."), INK_BAD},
    {" ▮ ", N_("A barrel explodes at a touch."), INK_HUE + HUE_FIRE - 1},
    {"[+]", N_("Drive onto a crate to open it."), INK_HUE + HUE_GOLD - 1},
    {" ╥ ", N_("A turret fires by itself."), INK_PLAYER},
    {" ▶ ", N_("A flag is to be taken."), INK_ACCENT},
    {"x =", N_("A flag is blocked, or contested."), INK_ACCENT},
    {"░▓░", N_("This tank is buried."), INK_PLAYER},
    {" ⊔ ", N_("Dug in, it takes half harm."), INK_PLAYER},
    {" ◊ ", N_("Its shield stops a hit."), INK_PLAYER},
    {" ▴ ", N_("It burns each turn."), INK_PLAYER},
    {"╨ ↓", N_("It is braced, or winded."), INK_PLAYER},
};

int legend_rows(int width)
{
    for (int i = 0; i < COUNT_OF(entries); i++)
        if (SAMPLE_COLUMNS + text_width(_(entries[i].meaning)) + 1 > width / 2)
            return COUNT_OF(entries);
    return (COUNT_OF(entries) + 1) / 2;
}

void legend_draw_row(struct canvas *canvas, struct rect row, int index)
{
    for (int rows = legend_rows(row.width), x = row.x; index < COUNT_OF(entries);
         index += rows, x += row.width / 2) {
        if (entries[index].mark)
            canvas_text(canvas, x, row.y, pen_bold(entries[index].ink), entries[index].mark);
        else
            draw_sample(canvas, (struct rect){x, row.y, 3, 1}, (enum material)(SAND + index));
        canvas_fit(canvas, x + SAMPLE_COLUMNS, row.y, row.x + row.width - x - SAMPLE_COLUMNS,
                   pen(INK_TEXT), _(entries[index].meaning));
    }
}
