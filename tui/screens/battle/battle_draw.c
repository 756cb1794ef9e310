#include "screens/battle/battle_draw.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "os/clock.h"
#include "screens/battle/by_days.h"
#include "screens/battle/headlines.h"
#include "screens/battle/mode_battle.h"
#include "sim/tanks/traits.h"

static void describe_state(const struct battle *battle, int64_t now, char *text, size_t size)
{
    const struct match_source *source = battle->source;
    int64_t deadline = battle_deadline(battle, now);

    *text = '\0';
    if (*source->banner)
        text_format(text, size, "%s", source->banner);
    else if (source->paused)
        text_format(text, size, "%s", _("paused"));
    else if (deadline != CLOCK_NEVER && !animation_busy(battle->field.animation))
        by_days_describe_clock(battle, clock_timeout(now, deadline), text);
    else if (battle->fast)
        text_format(text, size, "▶▶");
}

static bool describe_charge(const struct app *app, int64_t now, char text[NARRATION_SIZE])
{
    const char *cancel = app_prompt_key_name(app, ACTION_UNDO_DRIVE);
    bool tap = charge_wants_tap(app->charge, now);

    cancel = cancel ? cancel : app_prompt_key_name(app, ACTION_MENU);
    if (tap && cancel)
        text_format(text, NARRATION_SIZE, _("tap again to fire; %s cancels"), cancel);
    else if (tap)
        text_format(text, NARRATION_SIZE, _("tap again to fire"));
    else if (charge_active(app->charge) && cancel)
        text_format(text, NARRATION_SIZE, _("%s cancels"), cancel);
    else if (now < app->fire_ignored_at + FIRE_IGNORED_MS)
        text_format(text, NARRATION_SIZE, _("let go, then press again to fire"));
    else
        return false;
    return true;
}

enum { MAX_HINTS = 12 + MAX_MODE_HINTS };

/* The most needed come first, since those that do not fit are left out. */
static int list_aiming_hints(const struct battle *battle, struct hint hints[MAX_HINTS])
{
    const struct match *match = &battle->source->game->match;
    const struct mode_battle *hooks = battle_hooks(battle);
    int count = 0;

    hints[count++] = (struct hint){ACTION_CHARGE, ACTION_NONE, N_("fire")};
    if (tank_trait(match, match->active, TRAIT_DRIVE) > 0 ||
        match_usable_item(match, match->active, ITEM_FUEL) >= 0)
        hints[count++] = (struct hint){ACTION_DRIVE_LEFT, ACTION_DRIVE_RIGHT, N_("drive")};
    hints[count++] = (struct hint){ACTION_NEXT_WEAPON, ACTION_NONE, N_("weapon")};
    if (hooks->list_hints)
        count += hooks->list_hints(battle, hints + count);
    hints[count++] = (struct hint){ACTION_LOOK, ACTION_NONE, N_("look")};
    hints[count++] = (struct hint){ACTION_AIM_LEFT, ACTION_AIM_RIGHT, N_("aim")};
    hints[count++] = (struct hint){ACTION_PIN_UP, ACTION_PIN_DOWN, N_("pin")};
    if (tank_trait(match, match->active, TRAIT_JUMPS) > 0)
        hints[count++] = (struct hint){ACTION_JUMP_LEFT, ACTION_JUMP_RIGHT, N_("jump")};
    if (tank_skill(match, match->active) >= 0)
        hints[count++] = (struct hint){ACTION_SKILL, ACTION_NONE, N_("skill")};
    if (hooks->last_hint.text)
        hints[count++] = hooks->last_hint;
    return count;
}

static void draw_hints(const struct battle *battle, struct canvas *canvas, struct rect row)
{
    const struct match_source *source = battle->source;
    const struct app *app = battle->screen.app;
    const struct hint help = {ACTION_HELP, ACTION_NONE, N_("help")};
    int help_width = text_width(app_key_name(app, help.action)) + 1 + text_width(_(help.text));
    struct hint hints[MAX_HINTS];
    int count = 0;

    if (battle_aiming(battle)) {
        count = list_aiming_hints(battle, hints);
    } else if (battle_all_out(battle)) {
        hints[count++] = (struct hint){ACTION_SKIP_ROUND, ACTION_NONE, N_("skip the round")};
    } else if (animation_busy(battle->field.animation)) {
        hints[count++] = (struct hint){ACTION_FIRE, ACTION_NONE, N_("skip")};
        hints[count++] = (struct hint){ACTION_FAST_FORWARD, ACTION_NONE, N_("fast")};
    }
    if (source->shared && !source->mine && !*source->banner) {
        int end = canvas_text(canvas, row.x + 1, row.y, pen(INK_DIM), _("watching "));

        row = (struct rect){end, row.y, row.x + row.width - end, 1};
    }
    if (source->public) {
        int end = canvas_text(canvas, row.x + 1, row.y, pen(INK_ACCENT), _("public")) + 1;

        row = (struct rect){end, row.y, row.x + row.width - end, 1};
    }
    if (source->watchers > 0 && source->mine) {
        int end = canvas_printf(canvas, row.x + 1, row.y, pen(INK_ACCENT), _("%d watching"),
                                source->watchers) +
                  1;

        row = (struct rect){end, row.y, row.x + row.width - end, 1};
    }
    if (by_days_may_move_on(battle))
        hints[count++] = by_days_move_on_hint(battle);
    if (source->ops->say)
        hints[count++] =
            (struct hint){ACTION_CHAT, ACTION_NONE,
                          source->days && source->mine ? N_("leave a note") : N_("chat")};
    if (source->ops->say_to_team)
        hints[count++] = (struct hint){ACTION_TEAM_CHAT, ACTION_NONE, N_("team chat")};
    hints[count++] = (struct hint){ACTION_MENU, ACTION_NONE, N_("menu")};
    hints_draw(app, canvas, (struct rect){row.x + 1, row.y, row.width - help_width - 3, 1}, hints,
               count);
    hints_draw(app, canvas, (struct rect){row.x + row.width - help_width, row.y, help_width, 1},
               &help, 1);
}

static void draw_reasons(const struct battle *battle, struct canvas *canvas, struct rect area)
{
    enum { WIDTH = 44 };
    struct match_source *source = battle->source;
    struct rect box = {area.x + area.width - WIDTH, area.y, WIDTH, 0};
    int count = 0, depth;

    while (source->ops->reason && count < area.height - 2 &&
           source->ops->reason(source, count, &depth))
        count++;
    box.height = max(count, 1) + 2;
    canvas_fill(canvas, box, pen_on(INK_TEXT, INK_PANEL), ' ');
    canvas_frame(canvas, box, pen(INK_FAINT), _("The computer's reasons"));
    if (count == 0)
        canvas_text(canvas, box.x + 2, box.y + 1, pen(INK_DIM),
                    source->ops->reason ? _("It has yet to decide on a shot.")
                                        : _("They are not known here."));
    for (int i = 0; source->ops->reason && i < count; i++) {
        const char *reason = source->ops->reason(source, i, &depth);

        depth = min(depth, WIDTH / 3);
        canvas_fit(canvas, box.x + 2 + depth, box.y + 1 + i, WIDTH - 4 - depth, pen(INK_TEXT),
                   reason);
    }
}

void battle_draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct battle *battle = (struct battle *)screen;
    const struct match_source *source = battle->source;
    struct field *field = &battle->field;
    char state[TITLE_SIZE], prompt[NARRATION_SIZE], skill_key[KEY_NAME_SIZE],
        inventory_key[KEY_NAME_SIZE];
    struct headlines headlines = {0};
    struct rect hints, headline_area;

    describe_state(battle, now, state, sizeof state);
    field->hud = (struct hud){.mine = source->mine, .away = source->away};
    field->hud.covered_rows = app_tray_rows(screen->app);
    field->hud.state = *state ? state : NULL;
    if (battle_aiming(battle) && describe_charge(screen->app, now, prompt))
        field->hud.prompt = prompt;
    text_format(skill_key, sizeof skill_key, "%s", app_key_name(screen->app, ACTION_SKILL));
    field->hud.skill_key = battle_aiming(battle) ? skill_key : NULL;
    text_format(inventory_key, sizeof inventory_key, "%s",
                app_key_name(screen->app, ACTION_INVENTORY));
    field->hud.inventory_key = battle_aiming(battle) ? inventory_key : NULL;
    if (app_has_focus(screen))
        headlines_gather(&headlines, battle, canvas_rect(canvas), now);
    field->display.headline_rows = headlines_height(&headlines, canvas->width);
    hints = field_draw(field, canvas, canvas_rect(canvas));
    field->display.headline_rows = 0;
    field->hud.state = field->hud.prompt = field->hud.skill_key = field->hud.inventory_key = NULL;
    if (!app_has_focus(screen))
        return;

    draw_hints(battle, canvas, hints);
    headline_area = field->layout.field;
    headline_area.y = max(headline_area.y, app_row_under_notice(screen->app, canvas));
    headlines_draw(&headlines, canvas, headline_area);
    if (battle->explaining)
        draw_reasons(battle, canvas, field->layout.field);
}
