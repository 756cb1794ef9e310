#include "screens/field/clip.h"

#include "app/dialog.h"
#include "base/text.h"
#include "base/translate.h"
#include "library/stats.h"
#include "os/file.h"
#include "os/gif_file.h"
#include "os/png_file.h"
#include "painter/painter.h"
#include "painter/quantiser.h"
#include "screens/field/field.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    STUDY_MS = 120,         /* of the animation, between the frames from which colours are chosen */
    BYTES_A_TURN = 7000000, /* which leaves room under 8 MB for the first picture and the last */
    LONGEST_FRAME_MS = 2000,
};

/* Some turns of a game, being played to a painter. */
struct filming {
    struct field field;
    size_t stop; /* the record before which it ends */
    struct painter *painter;
};

/* Stands before record `start`, to play as far as the end of turn `last`. */
static void filming_begin(struct filming *filming, struct game *game, size_t start, int last)
{
    field_init(&filming->field, game);
    field_seek(&filming->field, start);
    filming->stop = game_turn_record(game, last) + 1;
    filming->painter = painter_new();
}

static void filming_end(struct filming *filming)
{
    painter_free(filming->painter);
    field_free(&filming->field);
}

static const struct painting *filming_paint(struct filming *filming)
{
    return painter_paint(filming->painter, filming->field.animation,
                         (struct painter_options){.gauges = true});
}

/* Lets time pass. Each turn's blasts and numbers fade before the next. Returns false at the end. */
static bool filming_advance(struct filming *filming, double milliseconds)
{
    struct field *field = &filming->field;
    struct animation *animation = field->animation;

    while (!animation_busy(animation) && animation->now >= effects_end(&animation->effects)) {
        if (field->next == filming->stop)
            return false;
        field_play(field, true);
    }
    animation_advance(animation, milliseconds);
    return true;
}

/* Plays a clip's turns quickly, to choose its colours. Returns how many milliseconds they last. */
static double rehearse(struct game *game, struct clip_options options, struct quantiser *quantiser)
{
    struct filming filming;
    double length = 0;

    filming_begin(&filming, game, game_turn_record(game, options.first), options.last);
    do {
        quantiser_study(quantiser, filming_paint(&filming));
        length += STUDY_MS;
    } while (filming_advance(&filming, STUDY_MS));
    filming_end(&filming);
    return length * 100 / options.speed;
}

/* What the rest of a clip may take, and how long that rest lasts. */
struct budget {
    double bytes, milliseconds;
};

/*
 * Spends `bytes` on a frame, and returns for how many milliseconds the next must stay to pay for
 * it, at the rate that spreads what is left of the budget over what is left of the clip.
 */
static int spend(struct budget *budget, size_t bytes)
{
    double due = (double)bytes * fmax(budget->milliseconds, 0) / fmax(budget->bytes, 1);
    int milliseconds = CLIP_FRAME_MS * (1 + (int)(fmin(due, LONGEST_FRAME_MS) / CLIP_FRAME_MS));

    budget->bytes -= (double)bytes;
    budget->milliseconds -= milliseconds;
    return milliseconds;
}

static void film(FILE *stream, struct game *game, struct clip_options options)
{
    int height = (options.width * GRID_HEIGHT + GRID_WIDTH / 2) / GRID_WIDTH;
    struct quantiser *quantiser = quantiser_new(options.width, height);
    struct budget budget = {(double)BYTES_A_TURN * (options.last - options.first + 1),
                            rehearse(game, options, quantiser)};
    uint32_t colours[GIF_COLOURS];
    struct filming filming;

    quantiser_choose(quantiser, colours, GIF_COLOURS);
    filming_begin(&filming, game, game_turn_record(game, options.first), options.last);

    struct gif_file *gif = gif_file_begin(stream, options.width, height, colours);
    const uint8_t *picture = quantiser_redraw(quantiser, filming_paint(&filming));
    int milliseconds = CLIP_FRAME_MS;
    bool opening = true; /* the first picture, which the budget leaves out, is yet to be written */

    gif_file_show(gif, picture, CLIP_OPENING_MS / 10);
    while (!ferror(stream) && filming_advance(&filming, milliseconds * options.speed / 100.0)) {
        picture = quantiser_redraw(quantiser, filming_paint(&filming));

        size_t written = gif_file_show(gif, picture, 0);
        milliseconds = spend(&budget, opening ? 0 : written);
        opening &= written == 0;
        gif_file_show(gif, picture, milliseconds / 10);
    }
    gif_file_show(gif, picture, CLIP_REST_MS / 10);
    gif_file_end(gif);
    filming_end(&filming);
    free(quantiser);
}

struct clip_options clip_of_turns(int first, int last)
{
    return (struct clip_options){first, last, GRID_WIDTH, 100};
}

int clip_best_turn(const struct game *game, int first, int last)
{
    int best = first, most = -1;

    for (int turn = first; turn <= last; turn++) {
        int harm = stats_shot(game, turn).damage;

        if (harm > most ||
            (most == 0 && game_recap(game, turn)->moved > game_recap(game, best)->moved)) {
            best = turn;
            most = harm;
        }
    }
    return best;
}

static bool has_shot(const struct game *game, struct error *error)
{
    return game->match.turn > 0 || error_set(error, _("no shot has been fired in this match"));
}

bool clip_write(struct game *game, struct clip_options options, const char *path,
                enum if_exists if_exists, struct error *error)
{
    struct output_file file;

    if (!has_shot(game, error))
        return false;
    options.last = min(options.last, game->match.turn);
    options.first = min(options.first, options.last);
    if (options.last - options.first >= CLIP_MOST_TURNS)
        return error_set(error, _("a GIF holds at most %1$d turns, and turns %2$d-%3$d are more"),
                         CLIP_MOST_TURNS, options.first, options.last);
    if (!output_file_open(&file, path, ".gif", if_exists, error))
        return false;
    film(file.stream, game, options);
    return output_file_commit(&file, error);
}

bool clip_write_still(struct game *game, int turn, const char *path, enum if_exists if_exists,
                      struct error *error)
{
    struct filming filming;

    if (!has_shot(game, error))
        return false;
    turn = min(turn, game->match.turn);
    filming_begin(&filming, game, game_turn_record(game, turn) + 1, turn);

    struct pixels pixels = {GRID_WIDTH, GRID_HEIGHT, (uint32_t *)filming_paint(&filming)->pixels};
    bool ok = png_file_write(&pixels, path, if_exists, error);

    filming_end(&filming);
    return ok;
}

/* A path in the user's folder of clips that nothing has yet. The folder is made if need be. */
static bool new_path(char path[PATH_SIZE], struct error *error)
{
    char day[16], relative[64];
    time_t now = time(NULL);
    int number = 0;

    strftime(day, sizeof day, "%Y-%m-%d", localtime(&now));
    do {
        text_format(relative, sizeof relative, "gifs/%s-%d.gif", day, ++number);
        if (!dirs_path(path, DIR_DATA, relative, error))
            return false;
    } while (access(path, F_OK) == 0);
    return file_make_parents(path, error);
}

void clip_save(struct app *app, struct game *game, int first, int last)
{
    struct clip_options options = clip_of_turns(max(first, last - CLIP_MOST_TURNS + 1), last);
    char path[PATH_SIZE], text[PATH_SIZE];
    struct error error;

    if (app->confined) {
        text_format(
            text, sizeof text,
            _("To fetch a GIF, send this host the command 'export ID --gif --turns %1$d-%2$d' "
              "with ssh, and save its output. The command 'replays' lists your IDs."),
            options.first, options.last);
        dialog_page(app, _("Save a GIF"), text);
    } else if (has_shot(game, &error) && new_path(path, &error) &&
               clip_write(game, options, path, IF_EXISTS_REFUSE, &error)) {
        text_clean(text, sizeof text, path);
        dialog_page(app, _("The GIF is saved"), text);
    } else {
        dialog_page(app, _("The GIF is not saved"), error.text);
    }
}
