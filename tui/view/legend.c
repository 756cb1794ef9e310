#include "view/legend.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/material_look.h"
#include "sim/look.h"
#include "view/scene/land.h"

#include <stdlib.h>

const char *legend_material_name(enum material material)
{
    return _(material_look(material)->name);
}

/* Fills a place with a material, as the field shows it. */
static void draw_sample(struct canvas *canvas, struct rect place, enum material material)
{
    struct viewport viewport = {canvas, place, {0, GRID_HEIGHT / 4.0}, .scale = 1};
    struct ground *ground = xcalloc(1, sizeof *ground);
    struct land land = {0};

    ground_set_box(ground, 0, GRID_WIDTH - 1, 0, GRID_HEIGHT - 1, material);
    land_draw(&land, &viewport, ground, NULL);
    viewport_convert_glyphs(&viewport);
    land_free(&land);
    free(ground);
}

enum { SAMPLE_COLUMNS = 4 };

struct legend_entry {
    const char *mark, *meaning;
    enum ink ink;
};

static const struct legend_entry marks[] = {
    {"⣿⣿⣿", N_("Bright ground has just moved."), INK_GROUND + SAND *SHADES + SHADE_CUT},
    {"- -", N_("The flood will rise to here."), INK_HUE + HUE_ICE - 1},
    {" X ", N_("This support threatens a tank."), INK_PLAYER},
    {"~30", N_("A tank's X would cost it 30 HP."), INK_PLAYER},
    {"│50", N_("The ruler counts metres."), INK_DIM},
    {"▒▒▒", N_("Red ground will be struck."), INK_BAD},
    {" ▮ ", N_("A barrel explodes at a touch."), INK_HUE + HUE_FIRE - 1},
    {"[+]", N_("Drive onto a crate to open it."), INK_HUE + HUE_GOLD - 1},
    {"▗╥▖", N_("A turret fires by itself."), INK_PLAYER},
    {" ▶ ", N_("A flag is to be taken."), INK_ACCENT},
    {"x =", N_("A flag is blocked, or contested."), INK_ACCENT},
    {"░▓░", N_("This tank is buried."), INK_PLAYER},
    {" ⊔ ", N_("Dug in, it takes less harm."), INK_PLAYER},
    {" ◊ ", N_("Its shield stops a hit."), INK_PLAYER},
    {" ▴ ", N_("It burns each turn."), INK_PLAYER},
    {"╨ ↓", N_("It is braced, or winded."), INK_PLAYER},
};

/* The legend lists the solids, the liquids and then the marks. */
enum { SHOWN_MATERIALS = MATERIALS - 1, ENTRIES = SHOWN_MATERIALS + COUNT_OF(marks) };

/* The material at a place in the legend, or EMPTY at the place of a mark. */
static enum material material_at(int index)
{
    for (int liquids = 0; liquids <= 1; liquids++)
        for (enum material material = 0; material < MATERIALS; material++)
            if (material != EMPTY && material_is_liquid(material) == liquids && index-- == 0)
                return material;
    return EMPTY;
}

static struct legend_entry entry_at(int index)
{
    return index < SHOWN_MATERIALS
               ? (struct legend_entry){.meaning = material_look(material_at(index))->legend}
               : marks[index - SHOWN_MATERIALS];
}

int legend_rows(int width)
{
    for (int i = 0; i < ENTRIES; i++)
        if (SAMPLE_COLUMNS + text_width(_(entry_at(i).meaning)) + 1 > width / 2)
            return ENTRIES;
    return (ENTRIES + 1) / 2;
}

void legend_draw_row(struct canvas *canvas, struct rect row, int index)
{
    for (int rows = legend_rows(row.width), x = row.x; index < ENTRIES;
         index += rows, x += row.width / 2) {
        struct legend_entry entry = entry_at(index);

        if (entry.mark)
            canvas_text(canvas, x, row.y, pen_bold(entry.ink), entry.mark);
        else
            draw_sample(canvas, (struct rect){x, row.y, 3, 1}, material_at(index));
        canvas_fit(canvas, x + SAMPLE_COLUMNS, row.y, row.x + row.width - x - SAMPLE_COLUMNS,
                   pen(INK_TEXT), _(entry.meaning));
    }
}
