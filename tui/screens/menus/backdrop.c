#include "screens/menus/backdrop.h"

#include "base/arith.h"
#include "game/roster.h"
#include "os/clock.h"
#include "os/entropy.h"

#include <stdlib.h>

void backdrop_init(struct backdrop *backdrop)
{
    static const char *const players[] = {"normal", "hard", "normal", "master"};
    struct header header;
    struct error error;
    struct game *game;

    header_init(&header);
    header.map_seed = entropy_seed();
    header.rounds = 2;
    header.no_shop = true;
    for (; header.seat_count < COUNT_OF(players); header.seat_count++)
        content_opponent(&header.seats[header.seat_count], players[header.seat_count], &error);
    game = game_new(&header, &error);
    header_free(&header);
    if (!game || !game_apply(game, &(struct record){.kind = RECORD_ROUND}, &error))
        abort(); /* all of it is built in */
    backdrop->source = local_source_open(game);
    field_init(&backdrop->field, game);
    field_seek(&backdrop->field, game->record_count);
    backdrop->field.display.scope_folded = backdrop->field.display.nameless = true;
}

void backdrop_free(struct backdrop *backdrop)
{
    field_free(&backdrop->field);
    backdrop->source->ops->close(backdrop->source);
}

int64_t backdrop_tick(struct backdrop *backdrop, bool running, int64_t now)
{
    struct field *field = &backdrop->field;
    struct match_source *source = backdrop->source;
    int64_t due;

    field->speed = running ? 100 : 0;
    field->ambience = running;
    due = field_tick(field, now);
    if (!running || animation_busy(field->animation))
        return due;
    if (field->next < field->game->record_count) {
        field_play(field, true);
    } else if (field->game->match.phase != PHASE_OVER) {
        source->ops->shown(source, field->next);
        source->ops->tick(source, now);
    } else if (display_moving(field->animation)) {
        return due;
    } else {
        backdrop_free(backdrop);
        backdrop_init(backdrop);
    }
    return now;
}

void backdrop_draw(struct backdrop *backdrop, struct canvas *canvas)
{
    backdrop->field.display.plain = !backdrop->field.ambience;
    display_draw(&backdrop->field.display, backdrop->field.animation, canvas, canvas_rect(canvas));
}
