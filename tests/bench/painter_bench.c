/* What a turn costs as a GIF, and what a frame costs to paint. Times are processor time. */
#include "support/test.h"

#include "os/clock.h"
#include "painter/painter.h"
#include "screens/field/clip.h"
#include "screens/field/field.h"
#include "support/figures.h"
#include "support/sample.h"
#include "support/sim/survey.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { TURNS_A_MATCH = 8, FRAME_LIMIT_MS = 8, SECONDS_LIMIT = 1 };

static const double median_limit_mb = 1.5, worst_limit_mb = 8;

struct costs {
    struct figures megabytes, seconds; /* of each turn's GIF */
    struct figures frames;             /* milliseconds to paint each frame but a painter's first */
};

static void measure_gif(struct game *game, int turn, struct costs *costs)
{
    int64_t began = clock_cpu_ns();
    struct error error;
    struct stat info;

    if (!clip_write(game, clip_of_turns(turn, turn), "turn.gif", IF_EXISTS_REPLACE, &error) ||
        stat("turn.gif", &info) != 0)
        abort();
    figures_add(&costs->seconds, (double)(clock_cpu_ns() - began) / 1e9);
    figures_add(&costs->megabytes, (double)info.st_size / 1e6);
}

static void measure_frames(struct game *game, int turn, struct costs *costs)
{
    const struct painter_options options = {.gauges = true, .aiming = true};
    struct painter *painter = painter_new();
    struct field field;

    field_init(&field, game);
    field_seek(&field, game_turn_record(game, turn));
    painter_paint(painter, field.animation, options);
    field_play(&field, true);
    while (display_moving(field.animation)) {
        animation_advance(field.animation, CLIP_FRAME_MS);

        int64_t began = clock_cpu_ns();
        painter_paint(painter, field.animation, options);
        figures_add(&costs->frames, (double)(clock_cpu_ns() - began) / 1e6);
    }
    field_free(&field);
    painter_free(painter);
}

/* Measures a match's best shot and turns spread evenly over it, and frees the game. */
static void measure(struct game *game, struct costs *costs)
{
    for (int i = 0; i < TURNS_A_MATCH; i++) {
        int turn = i ? 1 + i * (game->match.turn - 1) / TURNS_A_MATCH
                     : clip_best_turn(game, 1, game->match.turn);

        measure_gif(game, turn, costs);
        measure_frames(game, turn, costs);
    }
    game_free(game);
}

/* Prints a row and frees its figures. Only `typical` turns must keep to the limits of a median. */
static bool report(const char *name, struct costs *costs, bool typical)
{
    double size = figures_percentile(&costs->megabytes, 50),
           most = figures_percentile(&costs->megabytes, 100);
    double time = figures_percentile(&costs->seconds, 50),
           frame = figures_percentile(&costs->frames, 99);
    bool ok =
        most <= worst_limit_mb &&
        (!typical || (size <= median_limit_mb && time <= SECONDS_LIMIT && frame <= FRAME_LIMIT_MS));

    printf("%-8s %6.2f %5.2f %9.2f %5.2f %10.2f %5.2f %5.2f%s\n", name, size, most, time,
           figures_percentile(&costs->seconds, 100), figures_percentile(&costs->frames, 50), frame,
           figures_percentile(&costs->frames, 100), ok ? "" : "  PAST ITS LIMIT");
    figures_free(&costs->megabytes);
    figures_free(&costs->seconds);
    figures_free(&costs->frames);
    return ok;
}

int main(void)
{
    static const char *const maps[] = {"peaks",   "dunes",    "canyon",   "isles",     "lakes",
                                       "caldera", "opencast", "millrace", "galleries", "oilfield"};
    struct costs rivals = {0}, nukes = {0};

    test_enter_home();
    test_write("nukes.json", ENDLESS_NUKES);
    puts("A turn as a GIF (targets: 1.5 MB and 1 s at the median, 8 MB at worst); a frame (8 ms)\n"
         "      MB median worst  s median worst  ms median   99% worst");
    for (int i = 0; i < COUNT_OF(maps); i++)
        measure(survey_duel("frontier", maps[i], (uint32_t)i + 1, i % 2 ? "ai:6" : "ai:3"),
                &rivals);
    measure(wild_game("nukes.json", "dunes", 3, 40), &nukes);
    measure(wild_game("nukes.json", "caldera", 3, 40), &nukes);

    bool ok = report("rivals", &rivals, true);
    ok &= report("nukes", &nukes, false);
    test_leave_home();
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
