#include "screens/battle/between_rounds/visit.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/translations.h"
#include "os/clock.h"
#include "screens/battle/by_days.h"

enum { LAST_CALL_MS = 1000, BROWSE_MS = 150, FRAME_MS = 40, WIDEST = 200, TALLEST = 56 };

void *visit_open(struct battle *battle, int slot, const struct screen_ops *ops, size_t size)
{
    struct visit *visit = app_push(battle->screen.app, ops, size);

    visit->screen.keymaps = KEYMAP_MENU | KEYMAP_SHOP | (battle->source->shared ? KEYMAP_ROOM : 0);
    visit->battle = battle;
    visit->slot = slot;
    visit->demo = item_demo_new(battle->source->game->rules);
    visit->last_frame = clock_ms();
    battle->between_rounds = &visit->screen;
    return visit;
}

void visit_close(struct screen *screen)
{
    struct visit *visit = (struct visit *)screen;

    item_demo_free(visit->demo);
    if (visit->battle->between_rounds == screen)
        visit->battle->between_rounds = NULL;
}

bool visit_is_awaited(const struct visit *visit)
{
    const struct match_source *source = visit->battle->source;

    return visit->battle->between_rounds == &visit->screen &&
           game_awaits(source->game, visit->slot) &&
           (source->mine & ~visit->battle->shopped) >> visit->slot & 1;
}

int64_t visit_last_call(const struct visit *visit)
{
    const struct match_source *source = visit->battle->source;

    return source->deadline == CLOCK_NEVER || source->paused ? CLOCK_NEVER
                                                             : source->deadline - LAST_CALL_MS;
}

void visit_leave(struct visit *visit)
{
    struct match_source *source = visit->battle->source;

    source->ops->submit(source, &(struct record){.kind = &leave_record, .slot = visit->slot});
    visit->battle->shopped |= 1u << visit->slot;
    app_pop(&visit->screen);
}

int64_t visit_rests_at(const struct visit *visit)
{
    return visit->last_key + BROWSE_MS;
}

int64_t visit_run_demo(struct visit *visit, bool begun, int64_t now)
{
    int64_t passed = begun ? 0 : now - visit->last_frame;

    visit->last_frame = now;
    if (!visit->screen.app->ambience || !app_has_focus(&visit->screen))
        item_demo_finish(visit->demo);
    return item_demo_advance(visit->demo, (double)passed) ? now + FRAME_MS : CLOCK_NEVER;
}

struct rect visit_draw_heading(const struct visit *visit, struct canvas *canvas, const char *title,
                               int64_t now)
{
    const struct match_source *source = visit->battle->source;
    int width = min(canvas->width, WIDEST), height = min(canvas->height, TALLEST);
    struct rect row = {(canvas->width - width) / 2, (canvas->height - height) / 2, width, 1};
    struct pen chip = {player_style_ink(visit->slot), INK_SKY, ATTR_BOLD | ATTR_REVERSE};
    char text[NARRATION_SIZE], left[CALENDAR_SIZE];

    player_style_use_teams(&canvas->style, &visit->battle->source->game->match);
    canvas_fill(canvas, row, chip, ' ');
    text_format(text, sizeof text, "%s", title);
    if (*source->banner || source->paused) {
        text_append(text, sizeof text, ": %s", *source->banner ? source->banner : _("paused"));
    } else if (source->deadline != CLOCK_NEVER) {
        by_days_describe_clock(visit->battle, clock_timeout(now, source->deadline), left);
        text_append(text, sizeof text, ": %s", left);
    }

    int end = canvas_right(canvas, row.x + width - 1, row.y, chip, text);
    int x = canvas_printf(canvas, row.x + 1, row.y, chip, "%s ", player_style_shape(visit->slot));
    if (source->public)
        end = canvas_right(canvas, end - 3, row.y, chip, _("public match"));
    canvas_fit(canvas, x, row.y, end - x - 2, chip,
               translations_seat(&source->game->header.seats[visit->slot]).text);
    return (struct rect){row.x + 1, row.y + 2, width - 2, height - 2};
}

struct rect visit_draw_demo(struct visit *visit, struct canvas *canvas, struct rect area,
                            int text_rows, const char *title)
{
    struct rect frame = {area.x, area.y, area.width,
                         min(area.height - text_rows, area.width / 3 + 2)};

    item_demo_draw(visit->demo, canvas,
                   (struct rect){frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2});
    canvas_frame(canvas, frame, pen(INK_FAINT), title);
    return (struct rect){area.x + 1, area.y + frame.height, area.width - 2, text_rows};
}
