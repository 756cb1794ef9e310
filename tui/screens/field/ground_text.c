#include "screens/field/ground_text.h"

#include "base/text.h"
#include "base/translate.h"
#include "canvas/print.h"
#include "view/scene/land.h"

static void print_below_sky(FILE *out, struct canvas canvas)
{
    int blanks = 0;

    while (blanks < canvas.width * (canvas.height - 1) && canvas.cells[blanks].code == ' ')
        blanks++;
    canvas.cells = canvas_at(&canvas, 0, blanks / canvas.width);
    canvas.height -= blanks / canvas.width;
    print_canvas(out, &canvas);
}

/* In ASCII, where each material has a letter of its own, and which survives being pasted. */
void ground_text_print(FILE *out, const struct match *match, const struct player_names *names)
{
    struct canvas canvas = {0};
    char legend[MAX_PLAYERS * 2 * PLAYER_NAME_SIZE] = "";

    canvas_reset(&canvas, GROUND_TEXT_WIDTH, GROUND_TEXT_WIDTH * 9 / 32 + 1,
                 &(struct style){.glyphs = GLYPHS_ASCII});
    struct viewport viewport =
        land_preview(&canvas, canvas_rect(&canvas), &match->ground, match_sky(match));
    for (int slot = 0; match->round > 0 && slot < match->setup.player_count; slot++) {
        const struct tank *tank = &match->tanks[slot];
        struct dot dot = viewport_dot(&viewport, place_of(tank->at));

        dot.y -= DOTS_DOWN / 2;
        canvas_put(&canvas, viewport_column(&viewport, dot), viewport_row(&viewport, dot),
                   pen(INK_TEXT), L'1' + slot);
        text_append(legend, sizeof legend, "  %d %s%s", slot + 1, names->names[slot],
                    tank->alive ? "" : _(" (wreck)"));
    }
    fprintf(out, "\n%s\n",
            match->phase == PHASE_OVER ? _("The final ground") : _("The ground as it stands"));
    print_below_sky(out, canvas);
    if (*legend)
        fprintf(out, "%s\n", legend);
    canvas_free(&canvas);
}
