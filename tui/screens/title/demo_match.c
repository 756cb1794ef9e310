#include "screens/title/demo_match.h"

#include "base/arith.h"
#include "game/roster.h"
#include "os/clock.h"
#include "os/entropy.h"

#include <stdlib.h>

void demo_match_init(struct demo_match *demo)
{
    static const char *const players[] = {"3", "4", "6", "7"};
    struct header header;
    struct error error;
    struct game *game;

    header_init(&header);
    header.map_seed = entropy_seed();
    content_builtin_rules(&header, CONTENT_USUAL_RULES);
    header.rounds = 2;
    header.no_shop = true;
    for (; header.seat_count < COUNT_OF(players); header.seat_count++)
        content_builtin_opponent(&header.seats[header.seat_count], players[header.seat_count]);
    game = game_new(&header, &error);
    header_free(&header);
    if (!game || !game_apply(game, &(struct record){.kind = &round_record}, &error))
        abort(); /* all of it is built in */
    demo->source = local_source_open(game);
    field_init(&demo->field, game);
    field_seek(&demo->field, game->record_count);
    demo->field.display.scope_folded = demo->field.display.nameless = true;
}

void demo_match_free(struct demo_match *demo)
{
    field_free(&demo->field);
    demo->source->ops->close(demo->source);
}

int64_t demo_match_tick(struct demo_match *demo, bool running, int64_t now)
{
    struct field *field = &demo->field;
    struct match_source *source = demo->source;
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
        demo_match_free(demo);
        demo_match_init(demo);
    }
    return now;
}

void demo_match_draw(struct demo_match *demo, struct canvas *canvas)
{
    field_draw_display(&demo->field, canvas, canvas_rect(canvas));
}
