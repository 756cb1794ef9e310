/* One frame: the screens that can be seen, from the bottom up, and a notice over them. */
#include "app/app_private.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "os/clock.h"

enum { NOTICE_ROW = 2, NOTICE_MARGIN = 2 };

/* What matters most comes first, as there may be room for little. */
static void draw_too_small(const struct app *app, struct canvas *canvas)
{
    const char *leave = app_prompt_key_name(app, ACTION_BACK);
    char text[256];

    text_format(text, sizeof text,
                _("Needs %1$dx%2$d. This terminal is too small: %3$dx%4$d. %5$s quits."),
                APP_MIN_WIDTH, APP_MIN_HEIGHT, canvas->width, canvas->height,
                leave ? leave : app_key_name(app, ACTION_QUIT));

    int width = min(text_width(text), canvas->width);
    struct rect area = {(canvas->width - width) / 2, 0, width, canvas->height};

    area.y = max((canvas->height - prose_height(text, width)) / 2, 0);
    prose_draw(canvas, area, pen(INK_STRONG), text, 0);
}

static struct rect notice_area(const struct canvas *canvas, const char *text)
{
    int width = min(text_width(text), canvas->width - 2 * NOTICE_MARGIN);

    return (struct rect){(canvas->width - width) / 2, NOTICE_ROW, width, prose_height(text, width)};
}

int app_row_under_notice(struct app *app, const struct canvas *canvas)
{
    const struct app_state *state = app_state_of(app);

    if (state->notice_ends == CLOCK_NEVER)
        return 0;
    return NOTICE_ROW + notice_area(canvas, state->notice.text).height;
}

int app_tray_rows(struct app *app)
{
    return app_top_screen(app_state_of(app))->tray_rows;
}

static void draw_notice(struct canvas *canvas, const char *text)
{
    struct rect area = notice_area(canvas, text);
    struct pen ink = pen_on(INK_STRONG, INK_CHOSEN);

    canvas_fill(canvas, (struct rect){area.x - 1, area.y, area.width + 2, area.height}, ink, ' ');
    prose_draw(canvas, area, ink, text, 0);
}

/* Fades the panels on the canvas, as another is about to be laid on them. */
static void fade_panels(struct canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct cell *cell = &canvas->cells[i];

        if (cell->bg == INK_PANEL || cell->bg == INK_CHOSEN) {
            cell->fg = INK_FAINT;
            cell->bg = INK_PANEL;
            cell->attrs = 0;
        }
    }
}

static void draw_screens(struct app_state *state, int64_t now)
{
    const struct screen *top = app_top_screen(state);
    size_t first = state->count - 1;

    canvas_reset(&state->canvas, state->app.width, state->app.height, &state->app.style);
    state->button_count = 0;
    if (!app_screen_fits(state, top)) {
        draw_too_small(&state->app, &state->canvas);
        return;
    }
    while (first > 0 && state->layers[first].screen->overlay)
        first--;
    for (size_t i = first; i < state->count; i++) {
        struct screen *screen = state->layers[i].screen;

        state->button_count = 0;
        state->canvas.caret = (struct caret){0};
        if (i > first)
            fade_panels(&state->canvas);
        if (app_screen_fits(state, screen))
            screen->ops->draw(screen, &state->canvas, now);
    }
    if (state->notice_ends != CLOCK_NEVER)
        draw_notice(&state->canvas, state->notice.text);
}

/* A tray learns its height as it is drawn, and the screen under it then makes room. */
void frame_draw(struct app_state *state, int64_t now)
{
    int tray_rows = app_tray_rows(&state->app);

    draw_screens(state, now);
    if (app_tray_rows(&state->app) != tray_rows)
        draw_screens(state, now);
}
