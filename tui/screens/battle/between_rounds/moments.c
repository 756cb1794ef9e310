#include "screens/battle/between_rounds/moments.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "library/stats.h"
#include "os/clock.h"
#include "screens/battle/mode_battle.h"
#include "sim/mode.h"
#include "sim/results/ranking.h"
#include "view/scene/tanks.h"

enum {
    LINGER_MS = 700,
    WIN_MS = 2600,
    FRAME_MS = 80,
    ROCKET_MS = 170,
    ROCKETS = 12,
    SKIP_GUARD_MS = 150
};

struct moments {
    struct screen screen;
    struct battle *battle;
    struct field replay;
    bool replaying;
    int winner; /* whose win follows, or NOBODY */
    char caption[NARRATION_SIZE];
    int64_t began,
        ends; /* of the part that is showing; it ends at CLOCK_NEVER while a shot plays */
};

static bool is_current(const struct moments *self)
{
    return self->battle->between_rounds == &self->screen &&
           self->battle->epoch == self->battle->source->epoch;
}

static void begin_win(struct moments *self, int64_t now)
{
    const struct animation *animation = self->battle->field.animation;

    self->replaying = false;
    self->began = now;
    self->ends = now + WIN_MS;
    narration_match(self->caption, &animation->names, &animation->match);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    (void)action;
    if (key->motion == KEY_PRESSED && key->time > ((struct moments *)screen)->began + SKIP_GUARD_MS)
        app_pop(screen);
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct moments *self = (struct moments *)screen;

    if (!is_current(self))
        return CLOCK_NEVER;
    if (now >= self->ends && self->replaying && self->winner != NOBODY)
        begin_win(self, now);
    if (now >= self->ends) {
        app_pop(screen);
        return now;
    }
    if (!self->replaying)
        return screen->app->style.still ? self->ends : now + FRAME_MS;
    int64_t due = field_tick(&self->replay, now);

    if (!animation_busy(self->replay.animation) && self->ends == CLOCK_NEVER)
        self->ends = now + LINGER_MS;
    return clock_sooner(due, self->ends);
}

static void draw_fireworks(const struct moments *self, int64_t now)
{
    const struct field *field = &self->battle->field;
    const struct viewport *viewport = &field->display.viewport;
    double height = viewport->rect.height * DOTS_DOWN * viewport->scale;

    for (int i = 0; i < ROCKETS; i++) {
        struct place at = {GRID_WIDTH * (0.08 + 0.84 * noise(i, 0, 9)),
                           viewport->corner.y + height * (0.25 + 0.3 * noise(i, 1, 9))};
        struct blast rocket = {
            IMPACT_POP, i % 2 ? player_style_ink(self->winner) : blast_ink(HUE_GOLD, NOBODY),
            at,         50 + 30 * noise(i, 2, 9),
            0,          i * ROCKET_MS};

        blast_draw(&rocket, viewport, (double)(now - self->began) / 2 + i * ROCKET_MS / 2.0);
    }
    viewport_convert_glyphs(viewport);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct moments *self = (struct moments *)screen;
    const struct hint skip = {ACTION_CHOOSE, ACTION_NONE, N_("skip")};
    struct rect band = self->battle->field.layout.field, hints = last_row(canvas_rect(canvas));
    struct pen chip = {self->replaying ? INK_ACCENT : player_style_ink(self->winner), INK_SKY,
                       ATTR_BOLD | ATTR_REVERSE};

    if (!is_current(self))
        return;
    if (self->replaying) {
        hints = field_draw(&self->replay, canvas, canvas_rect(canvas));
        band.y = 0;
    } else if (!screen->app->style.still) {
        draw_fireworks(self, now);
    }
    band.height = self->replaying ? 1 : 3;
    canvas_fill(canvas, band, chip, ' ');
    canvas_centre(canvas, (struct rect){band.x, band.y + band.height / 2, band.width, 1}, chip,
                  self->caption);
    hints_draw(screen->app, canvas, (struct rect){hints.x + 1, hints.y, hints.width - 1, 1}, &skip,
               1);
}

static void close_moments(struct screen *screen)
{
    struct moments *self = (struct moments *)screen;

    if (self->battle->between_rounds == screen)
        self->battle->between_rounds = NULL;
    if (self->replay.animation)
        field_free(&self->replay);
}

static struct moments *push(struct battle *battle, int winner)
{
    static const struct screen_ops ops = {key, tick, draw, close_moments};
    struct moments *self = app_push(battle->screen.app, &ops, sizeof *self);

    self->screen.keymaps = KEYMAP_MENU;
    self->screen.overlay = true;
    self->battle = battle;
    self->winner = winner;
    self->began = clock_ms();
    battle->between_rounds = &self->screen;
    return self;
}

static void begin_replay(struct moments *self, int turn, const char *caption)
{
    struct field *field = &self->battle->field;

    self->replaying = true;
    self->ends = CLOCK_NEVER;
    text_format(self->caption, sizeof self->caption, "%s", caption);
    field_init(&self->replay, field->game);
    self->replay.speed = max(field->speed, self->screen.app->settings.speed);
    self->replay.ambience = field->ambience;
    field_seek(&self->replay, game_turn_record(field->game, turn));
    field_play(&self->replay, false);
}

void moments_replay(struct battle *battle, int turn, const char *caption)
{
    begin_replay(push(battle, NOBODY), turn, caption);
}

/* The round's best shot. The note's turn is 0 if no shot did any harm. */
static struct note best_of_round(const struct game *game, const struct match *match)
{
    struct note best = {0};

    for (int turn = match->turn - match->round_turn + 1; turn <= match->turn; turn++) {
        struct note note = stats_shot(game, turn);

        if (note.damage > best.damage && note.slot < game->header.seat_count)
            best = note;
    }
    return best;
}

bool moments_open(struct battle *battle)
{
    const struct animation *animation = battle->field.animation;
    const struct match *match = &animation->match;
    struct ranking ranking = ranking_of_match(match);
    struct note best = best_of_round(battle->field.game, match);
    int winner = match->phase == PHASE_OVER && ranking.winners ? ranking.order[0] : NOBODY;
    char caption[NARRATION_SIZE];

    if (battle_hooks(battle)->open_moment && battle_hooks(battle)->open_moment(battle))
        return true;
    if (!best.turn && winner == NOBODY)
        return false;
    struct moments *self = push(battle, winner);

    text_format(caption, sizeof caption, _("The best shot again: %1$s, for %2$d damage."),
                animation->names.names[best.slot], best.damage);
    if (best.turn)
        begin_replay(self, best.turn, caption);
    else
        begin_win(self, self->began);
    return true;
}
