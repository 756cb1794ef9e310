#include "screens/replay/playback.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "os/clock.h"
#include "screens/replay/timeline.h"
#include "sim/mode.h"

/* Milliseconds for which a message stays, with nothing moving. */
enum { ROUND_END_MS = 2000, PURCHASES_MS = 1000, ROUND_START_MS = 800 };

enum { LEAST_ROWS_FOR_TIMELINE = 4, LEAST_TIMELINE = 8 };

void playback_init(struct playback *playback, struct game *game, int turn)
{
    *playback =
        (struct playback){.speed = 100, .stop = game->record_count, .turns = game->match.turn};
    field_init(&playback->field, game);
    playback->field.hud.mine = ~0u;
    playback_seek(playback, turn);
}

void playback_free(struct playback *playback)
{
    field_free(&playback->field);
}

static void linger(struct playback *playback, int milliseconds)
{
    playback->linger = milliseconds;
    playback->linger_end = 0;
}

bool playback_ended(const struct playback *playback)
{
    return playback->field.next >= playback->stop && !animation_busy(playback->field.animation);
}

static void tell_ending(struct playback *playback)
{
    struct animation *animation = playback->field.animation;
    const struct match *match = &animation->match;
    char line[NARRATION_SIZE];

    if (playback->field.next < playback->field.game->record_count || match->turn < playback->turns)
        return;
    if (match->phase != PHASE_OVER) {
        animation_say(animation, _("The recording ends here, with the match unfinished."));
        return;
    }
    narration_match(line, &animation->names, match);
    for (int slot = 0; slot < playback->field.game->header.seat_count; slot++)
        text_append(line, sizeof line, "  %s %d", player_style_shape(slot),
                    match->players[slot].score);
    animation_say(animation, line);
}

void playback_seek(struct playback *playback, int turn)
{
    const struct game *game = playback->field.game;

    turn = max(turn, 1);
    field_seek(&playback->field,
               turn <= game->match.turn ? game_turn_record(game, turn) : game->record_count);
    linger(playback, 0);
    tell_ending(playback);
}

static const struct record *upcoming(const struct playback *playback)
{
    const struct field *field = &playback->field;

    return field->next < playback->stop ? &field->game->records[field->next] : NULL;
}

/* Takes up a series of one player's purchases, and tells of those that the rules allowed. */
static void play_purchases(struct playback *playback, int slot)
{
    struct animation *animation = playback->field.animation;
    const struct rules *rules = playback->field.game->rules;
    int bought[MAX_WEAPONS + MAX_ITEMS] = {0}, kinds = 0;
    const struct record *record;
    char line[NARRATION_SIZE], list[NARRATION_SIZE] = "";

    while ((record = upcoming(playback)) && record->kind == &buy_record && record->slot == slot) {
        int gold = animation->match.players[slot].gold;

        field_play(&playback->field, false);
        if (animation->match.players[slot].gold != gold)
            bought[record->what]++;
    }

    for (int shop_item = 0; shop_item < rules_shop_item_count(rules); shop_item++) {
        if (bought[shop_item] > 0)
            text_append(list, sizeof list, "%s%s", kinds++ ? ", " : "",
                        D_(rules_shop_item(rules, shop_item)->title));
        if (bought[shop_item] > 1)
            text_append(list, sizeof list, " ×%d", bought[shop_item]);
    }
    if (kinds > 0) {
        text_format(line, sizeof line, _("%1$s buys %2$s."), animation->names.names[slot], list);
        animation_say(animation, line);
        linger(playback, PURCHASES_MS);
    }
}

/* Needs an idle animation and a record left. */
static void play_next(struct playback *playback)
{
    const struct record *record = upcoming(playback);

    if (record->kind == &buy_record)
        play_purchases(playback, record->slot);
    else
        field_play(&playback->field, true);
    if (record->kind == &round_record)
        linger(playback, ROUND_START_MS);
    if (playback_ended(playback))
        tell_ending(playback);
}

static void finish_turn(struct playback *playback)
{
    if (playback->field.animation->match.phase != PHASE_ROUND)
        linger(playback, ROUND_END_MS);
    tell_ending(playback);
}

void playback_step(struct playback *playback)
{
    struct animation *animation = playback->field.animation;

    playback->paused = true;
    while (!animation_busy(animation) && upcoming(playback))
        play_next(playback);
    linger(playback, 0);
    animation_step(animation);
    if (!animation_busy(animation))
        finish_turn(playback);
}

int playback_turn(const struct playback *playback)
{
    const struct field *field = &playback->field;

    return min(field_turns_shown(field) + (field->animation->match.phase == PHASE_ROUND),
               playback->turns);
}

size_t playback_records_behind(const struct playback *playback)
{
    return playback->field.next - animation_busy(playback->field.animation);
}

static bool is_lingering(struct playback *playback, int64_t now)
{
    if (playback->linger > 0)
        playback->linger_end = now + playback->linger * 100 / playback->speed;
    playback->linger = 0;
    return now < playback->linger_end;
}

int64_t playback_tick(struct playback *playback, int64_t now)
{
    struct field *field = &playback->field;
    bool was_busy = animation_busy(field->animation);

    field->speed = playback->paused ? 0 : playback->speed;
    int64_t deadline = field_tick(field, now);
    if (playback->paused || animation_busy(field->animation))
        return deadline;
    if (was_busy)
        finish_turn(playback);

    while (upcoming(playback) && !animation_busy(field->animation) && !is_lingering(playback, now))
        play_next(playback);
    if (animation_busy(field->animation))
        return field_tick(field, now);
    return upcoming(playback) ? clock_sooner(deadline, playback->linger_end) : deadline;
}

static void describe_state(struct playback *playback)
{
    const struct animation *animation = playback->field.animation;

    if (playback->paused && animation->state == ANIMATION_COLLAPSE)
        text_format(playback->state, sizeof playback->state, _("step %d"),
                    animation->turn.settling.steps);
    else
        text_format(playback->state, sizeof playback->state, "%s",
                    playback->paused && !playback_ended(playback) ? _("paused") : "");
    playback->field.hud.state = *playback->state ? playback->state : NULL;
}

static void draw_transport(struct playback *playback, struct canvas *canvas, struct rect row)
{
    const struct game *game = playback->field.game;
    int digits = snprintf(NULL, 0, "%d", playback->turns);
    const char *mode = playback_ended(playback) ? _("end") : playback->paused ? "││" : "▶";
    char speed[16];

    canvas_fill(canvas, row, pen_on(INK_TEXT, INK_BAR), ' ');
    canvas_text(canvas, row.x + 1, row.y, pen_bold(INK_ACCENT), mode);
    int x = canvas_text(canvas, row.x + 2 + max(text_width(_("end")), 3), row.y, pen(INK_DIM),
                        _("turn "));
    canvas_printf(canvas, x, row.y, pen(INK_TEXT), "%d/%d", playback_turn(playback),
                  playback->turns);
    x += 2 * digits + 2;

    text_format(speed, sizeof speed, "%g×", playback->speed / 100.0);
    playback->timeline = (struct rect){x, row.y, row.x + row.width - x - (int)sizeof " 0.25x", 1};
    if (playback->timeline.width < LEAST_TIMELINE) {
        playback->timeline.width = 0;
        return;
    }
    timeline_draw(canvas, playback->timeline, game, playback->turns,
                  field_turns_shown(&playback->field));
    canvas_right(canvas, row.x + row.width - 1, row.y,
                 pen(playback->speed == 100 ? INK_DIM : INK_ACCENT), speed);
}

struct rect playback_draw(struct playback *playback, struct canvas *canvas, struct rect area)
{
    bool transport = area.height >= LEAST_ROWS_FOR_TIMELINE;

    area.height -= transport;
    describe_state(playback);
    struct rect hints = field_draw(&playback->field, canvas, area);
    playback->timeline = (struct rect){0};
    if (transport)
        draw_transport(playback, canvas,
                       (struct rect){area.x, area.y + area.height, area.width, 1});
    return hints;
}
