/* Some systems' curses ignores TERMINFO for root, and so knows only the system's own entry. */
#include "app/app.h"
#include "base/memory.h"
#include "canvas/colour.h"
#include "screens/menus/help.h"
#include "support/term/duel.h"
#include "support/test.h"
#include "term/description.h"

#include <stdlib.h>

/* Is linked in place of the real one. Curses passes over a folder that is not there. */
char *description_make(const char *type)
{
    (void)type;
    return xstrdup("/dev/null/terminfo");
}

static void draw_count(struct screen *screen, struct canvas *canvas, int64_t now)
{
    (void)screen, (void)now;
    canvas_printf(canvas, 0, 0, pen(INK_ACCENT), "Colours: %d.", canvas->style.colours);
}

static int show_count(void)
{
    static const struct screen_ops ops = {.draw = draw_count};
    struct error error;
    struct app *app = app_new(true, help_toggle, &error);

    app_push(app, &ops, sizeof(struct screen));
    return app_run(app);
}

START_TEST(what_would_be_24_bit_colour_uses_the_palette)
{
    if (_i == 0)
        setenv("COLORTERM", "truecolor", 1);
    else
        duel_settings("colours = true\n");

    struct pty *pty = pty_run_with(&(struct pty_options){.program = show_count}, NULL);
    pty_wait(pty, "Colours: 256.");

    int ink = pty_cell(pty, 0, 0).fg;
    ck_assert(ink >= 0 && ink < PALETTE_COLOURS);
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, what_would_be_24_bit_colour_uses_the_palette, 0, 2);
}
