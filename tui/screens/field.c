#include "screens/field.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "sim/arith.h"
#include "view/tanks.h"

#include <stdlib.h>

enum {
    FRAME_MS = 41, /* two ticks of a shell's flight */
    FALL_MS_A_CELL = 11,
    AFTERGLOW_FRAME_MS = 80, /* once only smoke and figures are left */
    LONGEST_FRAME_MS = 400,  /* after a longer gap the show goes on, and does not jump */
};

void field_cast(struct cast *cast, const struct header *header)
{
    for (int slot = 0; slot < header->seat_count; slot++)
        text_format(cast->names[slot], CAST_NAME_SIZE, "%s", header->seats[slot].name);
}

void field_init(struct field *field, struct game *game)
{
    struct cast cast = {0};

    field_cast(&cast, &game->header);
    *field = (struct field){.speed = 100,
                            .game = game,
                            .stage = stage_new(&cast),
                            .remarks = xcalloc(FIELD_REMARKS, sizeof *field->remarks),
                            .scratch = xcalloc(1, sizeof *field->scratch),
                            .last_tick = CLOCK_NEVER};
    field_seek(field, 0);
}

void field_free(struct field *field)
{
    display_free(&field->display);
    free(field->stage);
    free(field->remarks);
    free(field->scratch);
}

static bool take_up(struct field *field, const struct match *after, bool mime)
{
    const struct record *record = &field->game->records[field->next++];
    struct stage *stage = field->stage;

    if (record->kind == RECORD_BUY)
        stage_buy(stage, record->slot, record->ware);
    else if (record->kind == RECORD_ROUND)
        stage_begin_round(stage);
    else if (record->kind == RECORD_SHOT)
        stage_shoot(stage, game_recap(field->game, stage->match.turn + 1), after, mime);
    return record->kind == RECORD_SHOT;
}

bool field_play(struct field *field, bool mime)
{
    if (field->game->records[field->next].kind == RECORD_SHOT)
        game_match_before(field->game, field->next + 1, field->scratch);
    field->last_tick = CLOCK_NEVER;
    return take_up(field, field->scratch, mime);
}

void field_seek(struct field *field, size_t record)
{
    field->next = record;
    for (int shots = 0; field->next > 0 && shots < max(WEATHER_TURNS, MAX_PLAYERS);)
        shots += field->game->records[--field->next].kind == RECORD_SHOT;
    game_match_before(field->game, field->next, field->scratch);
    stage_set(field->stage, field->scratch);

    /* Nobody sees these turns, so where their tanks will land does not matter. */
    while (field->next < record)
        if (take_up(field, field->scratch, false))
            stage_skip(field->stage);
    stage_calm(field->stage);
}

void field_switch(struct field *field, struct game *game)
{
    field->game = game;
    field_cast(&field->stage->cast, &game->header);
    field_seek(field, game->record_count);
}

static bool has_ambience(const struct field *field)
{
    const struct stage *stage = field->stage;
    bool smoke = false;

    for (int slot = 0; slot < stage->match.setup.player_count; slot++)
        smoke |= tanks_smoking(stage, slot);
    return field->ambience && field->speed > 0 && (stage->match.wind != 0 || smoke);
}

/* Loose ground takes longer to fall by a dot where the dots are large, and needs fewer frames. */
static int frame_ms(const struct field *field)
{
    const struct stage *stage = field->stage;

    if (!stage_busy(stage) || stage->act == ACT_BREATH)
        return AFTERGLOW_FRAME_MS;
    if (stage->act != ACT_COLLAPSE)
        return FRAME_MS;
    return clamp((int)(field->display.lens.scale * FALL_MS_A_CELL), FRAME_MS, AFTERGLOW_FRAME_MS);
}

int64_t field_tick(struct field *field, int64_t now)
{
    struct stage *stage = field->stage;
    int64_t passed =
        now > field->last_tick ? clock_sooner(now - field->last_tick, LONGEST_FRAME_MS) : 0;
    int64_t deadline = CLOCK_NEVER;

    field->last_tick = now;
    if (field->speed > 0)
        stage_advance(stage, (double)passed * field->speed / 100);
    if (has_ambience(field)) {
        if (now >= field->next_beat) {
            field->display.breeze.beats++;
            field->display.breeze.drift += stage->match.wind;
            field->next_beat = now + BEAT_MS;
        }
        deadline = field->next_beat;
    }
    if (field->speed > 0 && display_moving(stage))
        return now + frame_ms(field);
    return deadline;
}

int field_turns_shown(const struct field *field)
{
    return field->stage->match.turn - stage_fired(field->stage);
}

void field_remark(struct field *field, const char *text)
{
    struct remark *remark = &field->remarks[field->remark_count++ % FIELD_REMARKS];

    remark->turn = field_turns_shown(field);
    text_format(remark->text, sizeof remark->text, "%s", text);
    stage_say(field->stage, text);
}

struct rect field_draw(struct field *field, struct canvas *canvas, struct rect area)
{
    field->layout = hud_layout(&field->hud, area);
    field->display.plain = !field->ambience;
    display_draw(&field->display, field->stage, canvas, field->layout.field);
    return hud_draw(&field->hud, field->stage, canvas, &field->layout);
}
