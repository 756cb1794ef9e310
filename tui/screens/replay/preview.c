#include "screens/replay/preview.h"

#include "base/text.h"
#include "canvas/prose.h"
#include "host/secrets.h"
#include "library/library.h"
#include "os/clock.h"

#include <string.h>

enum { SLICE_MS = 15 };

static void drop_game(struct preview *preview)
{
    if (preview->field.animation)
        field_free(&preview->field);
    preview->field.animation = NULL;
    reader_close(&preview->reader);
    game_free(preview->game);
    preview->game = NULL;
}

void preview_clear(struct preview *preview)
{
    drop_game(preview);
    preview->path[0] = '\0';
}

void preview_show(struct preview *preview, const char *path, int turn)
{
    if (strcmp(path, preview->path) != 0) {
        drop_game(preview);
        text_format(preview->path, sizeof preview->path, "%s", path);
        preview->reading = READING_ON;
        preview->prepared = false;
    }
    preview->prepared &= turn == preview->turn;
    preview->turn = turn;
}

static enum reading read_more(struct preview *preview)
{
    if (preview->game)
        return reader_step(&preview->reader, preview->game, &preview->error);
    if (!secrets_may_open(preview->path, false, &preview->error) ||
        !reader_open(&preview->reader, preview->path, &preview->error) ||
        !(preview->game = reader_begin(&preview->reader, &preview->error)))
        return READING_FAILED;
    field_init(&preview->field, preview->game);
    preview->field.display.whole_map = preview->field.display.scope_folded = true;
    preview->field.display.plain = true;
    return READING_ON;
}

static void load_until(struct preview *preview, int64_t deadline)
{
    while (preview->reading == READING_ON && clock_ms() < deadline)
        preview->reading = read_more(preview);
    if (preview->reading == READING_FAILED)
        drop_game(preview);
}

static void prepare(struct preview *preview, bool still)
{
    const struct game *game = preview->game;

    preview->prepared = true;
    if (preview->turn < 1 || preview->turn > game->match.turn) {
        field_seek(&preview->field, game->record_count);
        return;
    }
    field_seek(&preview->field, game_turn_record(game, preview->turn) + still);
    if (!still)
        field_play(&preview->field, false);
}

int64_t preview_tick(struct preview *preview, int64_t now, bool still)
{
    if (!*preview->path)
        return CLOCK_NEVER;
    load_until(preview, clock_ms() + SLICE_MS);
    if (preview->reading == READING_ON)
        return now;
    if (!preview->game)
        return CLOCK_NEVER;
    if (!preview->prepared)
        prepare(preview, still);
    return field_tick(&preview->field, now);
}

void preview_draw(struct preview *preview, struct canvas *canvas, struct rect rect)
{
    if (preview->game)
        display_draw(&preview->field.display, preview->field.animation, canvas, rect);
    else if (*preview->path && preview->reading == READING_FAILED)
        prose_draw(canvas, (struct rect){rect.x + 1, rect.y, rect.width - 2, rect.height},
                   pen(INK_BAD), library_brief(preview->error.text), 0);
}

struct game *preview_take(struct preview *preview, struct error *error)
{
    load_until(preview, CLOCK_NEVER);

    struct game *game = preview->game;
    *error = preview->error;
    preview->game = NULL;
    preview_clear(preview);
    return game;
}
