#include "screens/field/field.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/translations.h"
#include "game/rival_lines.h"
#include "os/clock.h"
#include "panels/mode_panels.h"
#include "sim/mode.h"
#include "sim/results/resignation.h"
#include "view/animation/shown_tank.h"
#include "view/mode_view.h"

#include <stdlib.h>
#include <string.h>

enum {
    FRAME_MS = 41, /* two ticks of a shell's flight */
    FALL_MS_A_CELL = 11,
    SLICE_GAP_MS = 3,
    SLOW_FRAME_MS = 80,     /* once only smoke and numbers are left */
    LONGEST_FRAME_MS = 400, /* after a longer gap the animation goes on, and does not jump */
};

void field_player_names(struct player_names *names, const struct header *header)
{
    for (int slot = 0; slot < header->seat_count; slot++)
        text_format(names->names[slot], PLAYER_NAME_SIZE, "%s",
                    translations_seat(&header->seats[slot]).text);
}

static void skip_settling(void *game, struct turn *turn, struct match *match)
{
    game_skip_settling(game, turn, match);
}

void field_init(struct field *field, struct game *game)
{
    struct player_names names = {0};

    field_player_names(&names, &game->header);
    *field = (struct field){.speed = 100,
                            .pointed = NOBODY,
                            .game = game,
                            .animation = animation_new(&names),
                            .remarks = xcalloc(FIELD_REMARKS, sizeof *field->remarks),
                            .scratch = xcalloc(1, sizeof *field->scratch),
                            .last_tick = CLOCK_NEVER};
    field_seek(field, 0);
}

void field_free(struct field *field)
{
    display_free(&field->display);
    painter_free(field->painter);
    free(field->animation);
    free(field->dangers);
    free(field->remarks);
    free(field->scratch);
}

static bool take_up(struct field *field, const struct match *after, bool show_aiming)
{
    const struct record *record = &field->game->records[field->next++];
    struct animation *animation = field->animation;
    const struct mode_view *view = mode_view(field->game->header.mode);
    char line[NARRATION_SIZE] = "";

    if (record->kind == &shot_record) {
        animation_shoot(animation, game_recap(field->game, animation->match.turn + 1), after,
                        show_aiming);
    } else if (record->kind == &round_record) {
        game_match_before(field->game, field->next, field->scratch);
        animation_begin_round(animation, field->scratch);
    } else {
        record_apply(&animation->match, NULL, record);
        animation_refresh(animation);
    }
    if (view->tell_record)
        view->tell_record(line, &animation->names, record);
    if (record->kind == &promote_record)
        narration_promotion(line, &animation->names, animation->match.setup.rules, record->slot,
                            record->what);
    if (record->kind == &resign_record)
        narration_resignation(line, &animation->names, &animation->match, record);
    if (*line)
        animation_say(animation, line);
    return record->kind == &shot_record;
}

bool field_play(struct field *field, bool show_aiming)
{
    if (field->game->records[field->next].kind == &shot_record)
        game_match_before(field->game, field->next + 1, field->scratch);
    field->last_tick = CLOCK_NEVER;
    return take_up(field, field->scratch, show_aiming);
}

void field_launch(struct field *field, const struct command *command)
{
    field->last_tick = CLOCK_NEVER;
    animation_launch(field->animation, command);
}

void field_confirm(struct field *field)
{
    const struct record *record = &field->game->records[field->next];
    struct command asked = field->animation->goal;

    asked.hold = record->command.hold && asked.hold; /* a record has it only where it was heeded */
    if (record->kind != &shot_record || !command_equal(&record->command, &asked)) {
        field_seek(field, field->next);
        return;
    }
    game_match_before(field->game, ++field->next, field->scratch);
    animation_confirm(field->animation, game_recap(field->game, field->scratch->turn),
                      field->scratch);
}

/* The first record that can have left a trail, or fresh ground, to be seen before `record`. */
static size_t first_to_leave_marks(const struct game *game, size_t record)
{
    for (int shots = 0; record > 0 && shots < max(GROUND_AGE_TURNS, TRAILS_KEPT);) {
        const struct record_kind *kind = game->records[--record].kind;

        if (kind == &round_record && game->rules->new_map)
            break;
        shots += kind == &shot_record;
    }
    return record;
}

void field_seek(struct field *field, size_t record)
{
    field->animation->skip_settling = skip_settling;
    field->animation->skip_context = field->game;
    field->next = first_to_leave_marks(field->game, record);
    game_match_before(field->game, field->next, field->scratch);
    animation_set(field->animation, field->scratch);
    narration_name_tanks(&field->animation->names, field->scratch);

    /* Nobody sees these turns, so where their tanks will land does not matter. */
    while (field->next < record)
        if (take_up(field, field->scratch, false))
            animation_skip(field->animation);
    animation_clear_effects(field->animation);
    field->turn_spoken = field_turns_shown(field);
}

void field_switch(struct field *field, struct game *game)
{
    field->game = game;
    field_player_names(&field->animation->names, &game->header);
    field_seek(field, game->record_count);
}

static bool has_ambience(const struct field *field)
{
    const struct animation *animation = field->animation;
    bool smoke = false;

    for (int slot = 0; slot < animation->match.setup.player_count; slot++)
        smoke |= shown_tank_smoking(animation, slot);
    return field->ambience && field->speed > 0 && (animation->match.wind != 0 || smoke);
}

/* Loose ground takes longer to fall by a dot where the dots are large, and needs fewer frames. */
static int frame_ms(const struct field *field)
{
    const struct animation *animation = field->animation;

    if (!animation_busy(animation) || animation->state == ANIMATION_PAUSE)
        return SLOW_FRAME_MS;
    if (animation->state != ANIMATION_COLLAPSE)
        return FRAME_MS;
    return clamp((int)(field->display.viewport.scale * FALL_MS_A_CELL), FRAME_MS, SLOW_FRAME_MS);
}

static void let_rivals_speak(struct field *field)
{
    struct animation *animation = field->animation;
    int speaker;
    const char *line = rival_line(field->game, field_turns_shown(field), &speaker);

    if (line)
        effects_speech(&animation->effects, animation->tanks[speaker].at, player_style_ink(speaker),
                       line, animation->now);
}

/* Gives the search for dangers a slice of time now and then. Returns when it wants the next. */
static int64_t search_dangers(struct field *field, int64_t now)
{
    if (!field->warns || mode_view(field->animation->match.setup.mode)->hides_dangers)
        return CLOCK_NEVER;
    if (!field->dangers)
        field->dangers = xcalloc(1, sizeof *field->dangers);
    if (now < field->next_slice)
        return field->next_slice;
    if (!dangers_advance(field->dangers, field->animation))
        return CLOCK_NEVER;
    return field->next_slice = now + SLICE_GAP_MS;
}

int64_t field_tick(struct field *field, int64_t now)
{
    struct animation *animation = field->animation;
    int64_t passed =
        now > field->last_tick ? clock_sooner(now - field->last_tick, LONGEST_FRAME_MS) : 0;
    int64_t deadline = CLOCK_NEVER;

    field->last_tick = now;
    if (field->speed > 0)
        animation_advance(animation, (double)passed * field->speed / 100);
    if (field->rivals_speak && field->turn_spoken < field_turns_shown(field))
        let_rivals_speak(field);
    field->turn_spoken = field_turns_shown(field);
    if (has_ambience(field)) {
        if (now >= field->next_ambience_frame) {
            field->display.ambience.frames++;
            field->display.ambience.drift += animation->match.wind;
            field->next_ambience_frame = now + AMBIENCE_FRAME_MS;
        }
        deadline = field->next_ambience_frame;
    }
    if (field->speed > 0 && display_moving(animation))
        deadline = now + frame_ms(field);
    return clock_sooner(deadline, search_dangers(field, now));
}

int field_turns_shown(const struct field *field)
{
    return field->animation->match.turn - animation_fired(field->animation);
}

void field_remark(struct field *field, const char *text)
{
    struct remark *remark = &field->remarks[field->remark_count++ % FIELD_REMARKS];

    remark->turn = field_turns_shown(field);
    text_format(remark->text, sizeof remark->text, "%s", text);
    animation_say(field->animation, text);
}

static void set_marks(struct field *field)
{
    enum { ARROW_ABOVE = 26 /* cells */ };
    struct animation *animation = field->animation;
    const struct dangers *dangers = field->dangers;

    animation->marks.count = 0;
    memset(animation->risks, 0, sizeof animation->risks);
    if (field->look_marks) {
        animation->marks = *field->look_marks;
    } else if (dangers) {
        dangers_mark(dangers, animation);
        if (field->pointed != NOBODY && *animation->risks[field->pointed]) {
            struct spot at = dangers->of[field->pointed].at;

            field_marks_add(
                &animation->marks,
                (struct field_mark){MARK_ARROW, INK_ACCENT, .from = {at.x, at.y - ARROW_ABOVE}});
        }
    }
}

void field_draw_display(struct field *field, struct canvas *canvas, struct rect rect)
{
    struct painter_options options = {.aiming = true, .still = canvas->style.still};

    set_marks(field);
    if (canvas->style.pixels) {
        field->painter = field->painter ? field->painter : painter_new();
        field->display.pixels = painter_paint(field->painter, field->animation, options)->pixels;
    } else {
        painter_free(field->painter);
        field->painter = NULL;
        field->display.pixels = NULL;
    }
    field->display.moving = field->speed > 0 && display_moving(field->animation);
    field->display.plain = !field->ambience;
    display_draw(&field->display, field->animation, canvas, rect);
}

struct rect field_draw(struct field *field, struct canvas *canvas, struct rect area)
{
    player_style_use_teams(&canvas->style, &field->animation->match);
    field->hud.has_mode_bar = mode_panels(field->animation->match.setup.mode)->draw_bar != NULL;
    field->hud.player_count = mode_panels_replace_players(&field->animation->match)
                                  ? 1
                                  : field->animation->match.setup.player_count;
    field->hud.no_story = field->look_marks != NULL;
    field->layout = hud_layout(&field->hud, area);
    field_draw_display(field, canvas, field->layout.field);
    return hud_draw(&field->hud, field->animation, canvas, &field->layout);
}
