#include "screens/asciicast.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/listing.h"
#include "os/calendar.h"
#include "os/clock.h"
#include "screens/playback.h"
#include "view/print.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

enum { LAST_FRAME_MS = 2000 };

struct camcorder {
    FILE *out;
    struct filming filming;
    struct playback playback;
    struct canvas canvases[2]; /* this frame and the one before, by turns */
    int frames;
    int64_t now;
};

const struct filming asciicast_defaults = {1, INT_MAX, APP_MIN_WIDTH, APP_MIN_HEIGHT, 100};

static void write_header(FILE *out, const struct header *header, const struct filming *filming)
{
    char players[LISTING_SIZE];
    time_t began;

    listing_players(players, header);
    json_t *json =
        json_pack("{s:i, s:i, s:i, s:s+, s:{s:s}}", "version", 2, "width", filming->width, "height",
                  filming->height, "title", "Neodeol: ", *header->title ? header->title : players,
                  "env", "TERM", "xterm-256color");
    if (calendar_parse(header->date, &began))
        json_object_set_new(json, "timestamp", json_integer(began));
    json_dumpf(json, out, 0);
    fputc('\n', out);
    json_decref(json);
}

static void write_event(const struct camcorder *camcorder, const char *text)
{
    json_t *json = json_string(text);

    fprintf(camcorder->out, "[%" PRId64 ".%03d, \"o\", ", camcorder->now / 1000,
            (int)(camcorder->now % 1000));
    json_dumpf(json, camcorder->out, JSON_ENCODE_ANY);
    fputs("]\n", camcorder->out);
    json_decref(json);
}

struct camcorder *asciicast_begin(FILE *out, struct game *game, const struct filming *filming)
{
    struct camcorder *camcorder = xcalloc(1, sizeof *camcorder);

    camcorder->out = out;
    camcorder->filming = *filming;
    playback_init(&camcorder->playback, game, filming->first);
    camcorder->playback.speed = filming->speed;
    if (filming->last < game->match.turn)
        camcorder->playback.stop = game_turn_record(game, filming->last) + 1;
    write_header(out, &game->header, filming);
    write_event(camcorder, "\033[?25l\033[0m\033[2J");
    return camcorder;
}

static void write_picture(struct camcorder *camcorder)
{
    static const struct style style = {.glyphs = GLYPHS_BRAILLE, .colours = 256, .utf8 = true};
    struct canvas *canvas = &camcorder->canvases[camcorder->frames % 2];
    const struct canvas *before = &camcorder->canvases[++camcorder->frames % 2];
    char *text = NULL;
    size_t size = 0;
    FILE *changes = open_memstream(&text, &size);

    if (!changes)
        abort(); /* out of memory, as in xcalloc() */
    canvas_reset(canvas, camcorder->filming.width, camcorder->filming.height, &style);
    playback_draw(&camcorder->playback, canvas, canvas_rect(canvas));
    print_changes(changes, before->cells ? before : NULL, canvas);
    fclose(changes);
    if (size > 0)
        write_event(camcorder, text);
    free(text);
}

bool asciicast_frame(struct camcorder *camcorder)
{
    int64_t next = playback_tick(&camcorder->playback, camcorder->now);
    char farewell[32];

    write_picture(camcorder);
    if (next != CLOCK_NEVER) {
        camcorder->now = next;
        return !ferror(camcorder->out);
    }
    camcorder->now += LAST_FRAME_MS;
    text_format(farewell, sizeof farewell, "\033[%d;1H\033[?25h\r\n", camcorder->filming.height);
    write_event(camcorder, farewell);
    return false;
}

int asciicast_turn(const struct camcorder *camcorder)
{
    return playback_turn(&camcorder->playback);
}

void asciicast_free(struct camcorder *camcorder)
{
    playback_free(&camcorder->playback);
    canvas_free(&camcorder->canvases[0]);
    canvas_free(&camcorder->canvases[1]);
    free(camcorder);
}
