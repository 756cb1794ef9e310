#include "screens/replay/asciicast.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "canvas/print.h"
#include "library/listing.h"
#include "os/calendar.h"
#include "os/clock.h"
#include "screens/replay/playback.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

enum { LAST_FRAME_MS = 2000 };

struct asciicast {
    FILE *out;
    struct asciicast_options options;
    struct playback playback;
    struct canvas canvases[2]; /* this frame and the one before, by turns */
    int frames;
    int64_t now;
};

const struct asciicast_options asciicast_defaults = {
    .first = 1,
    .last = INT_MAX,
    .width = APP_MIN_WIDTH,
    .height = APP_MIN_HEIGHT,
    .speed = 100,
    .colours = 256,
};

static void write_header(FILE *out, const struct header *header,
                         const struct asciicast_options *options)
{
    char players[LISTING_SIZE];
    time_t began;

    listing_players(players, header);
    json_t *json =
        json_pack("{s:i, s:i, s:i, s:s+, s:{s:s}}", "version", 2, "width", options->width, "height",
                  options->height, "title", "Neodeol: ", *header->title ? header->title : players,
                  "env", "TERM", "xterm-256color");
    if (calendar_parse(header->date, &began))
        json_object_set_new(json, "timestamp", json_integer(began));
    json_dumpf(json, out, 0);
    fputc('\n', out);
    json_decref(json);
}

static void write_event(const struct asciicast *asciicast, const char *text)
{
    json_t *json = json_string(text);
    char *quoted = json_dumps(json, JSON_ENCODE_ANY); /* json_dumpf() is slower */

    fprintf(asciicast->out, "[%" PRId64 ".%03d, \"o\", %s]\n", asciicast->now / 1000,
            (int)(asciicast->now % 1000), quoted ? quoted : "\"\"");
    free(quoted);
    json_decref(json);
}

struct asciicast *asciicast_begin(FILE *out, struct game *game,
                                  const struct asciicast_options *options)
{
    struct asciicast *asciicast = xcalloc(1, sizeof *asciicast);

    asciicast->out = out;
    asciicast->options = *options;
    playback_init(&asciicast->playback, game, options->first);
    asciicast->playback.turns = max(options->turns, game->match.turn);
    asciicast->playback.speed = options->speed;
    if (options->last < game->match.turn)
        asciicast->playback.stop = game_turn_record(game, options->last) + 1;
    write_header(out, &game->header, options);
    write_event(asciicast, "\033[?25l\033[0m\033[2J");
    return asciicast;
}

static void write_picture(struct asciicast *asciicast)
{
    struct style style = {
        .glyphs = GLYPHS_BRAILLE, .colours = asciicast->options.colours, .utf8 = true};
    struct canvas *canvas = &asciicast->canvases[asciicast->frames % 2];
    const struct canvas *before = &asciicast->canvases[++asciicast->frames % 2];
    char *text = NULL;
    size_t size = 0;
    FILE *changes = open_memstream(&text, &size);

    if (!changes)
        abort(); /* out of memory, as in xcalloc() */
    canvas_reset(canvas, asciicast->options.width, asciicast->options.height, &style);
    playback_draw(&asciicast->playback, canvas, canvas_rect(canvas));
    print_changes(changes, before->cells ? before : NULL, canvas);
    fclose(changes);
    if (size > 0)
        write_event(asciicast, text);
    free(text);
}

bool asciicast_frame(struct asciicast *asciicast)
{
    int64_t next = playback_tick(&asciicast->playback, asciicast->now);
    char farewell[32];

    write_picture(asciicast);
    if (next != CLOCK_NEVER) {
        asciicast->now = next;
        return !ferror(asciicast->out);
    }
    asciicast->now += LAST_FRAME_MS;
    text_format(farewell, sizeof farewell, "\033[%d;1H\033[?25h\r\n", asciicast->options.height);
    write_event(asciicast, farewell);
    return false;
}

int asciicast_turn(const struct asciicast *asciicast)
{
    return playback_turn(&asciicast->playback);
}

void asciicast_free(struct asciicast *asciicast)
{
    playback_free(&asciicast->playback);
    canvas_free(&asciicast->canvases[0]);
    canvas_free(&asciicast->canvases[1]);
    free(asciicast);
}
