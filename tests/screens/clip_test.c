/* Animated GIFs: what they hold once decoded, and the ways to get one. */
#include "support/test.h"

#include "base/memory.h"
#include "library/store.h"
#include "painter/painter.h"
#include "screens/field/clip.h"
#include "screens/field/field.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/term/pty.h"

#include <gif_lib.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BEST_TURN = 5 }; /* of the sample */

static GifFileType *decode(const char *path)
{
    int failure = 0;
    GifFileType *gif = DGifOpenFileName(path, &failure);

    ck_assert_msg(gif && DGifSlurp(gif) == GIF_OK, "%s is no GIF", path);
    return gif;
}

static void close_gif(GifFileType *gif)
{
    int failure;

    DGifCloseFile(gif, &failure);
}

/* Lays a frame over the screen, as a browser does. Returns its time in milliseconds. */
static int show_frame(GifFileType *gif, int frame, uint32_t *screen)
{
    const SavedImage *image = &gif->SavedImages[frame];
    const GifImageDesc *place = &image->ImageDesc;
    GraphicsControlBlock control;

    ck_assert_int_eq(DGifSavedExtensionToGCB(gif, frame, &control), GIF_OK);
    ck_assert_int_eq(control.DisposalMode, DISPOSE_DO_NOT);
    for (int i = 0; i < place->Width * place->Height; i++) {
        GifColorType colour = gif->SColorMap->Colors[image->RasterBits[i]];

        if (image->RasterBits[i] != control.TransparentColor)
            screen[(place->Top + i / place->Width) * gif->SWidth + place->Left + i % place->Width] =
                (uint32_t)(colour.Red << 16 | colour.Green << 8 | colour.Blue);
    }
    return control.DelayTime * 10;
}

/* The largest difference between two colours in any channel. */
static int difference(uint32_t a, uint32_t b)
{
    int most = 0;

    for (int shift = 0; shift < 24; shift += 8)
        most = max(most, abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)));
    return most;
}

static bool same_bytes(const char *path, const char *bytes, size_t size)
{
    size_t own_size;
    char *own = test_read(path, &own_size);
    bool same = own_size == size && memcmp(own, bytes, size) == 0;

    free(own);
    return same;
}

/* Fails unless a file holds the GIF that `export` makes of some turns of a replay. */
static void assert_clip_of(const char *path, const char *replay, const char *turns)
{
    struct process process = test_run("export", replay, "--gif", "--turns", turns, "-o", "-");

    ck_assert_int_eq(process.status, 0);
    ck_assert(same_bytes(path, process.out, process.out_size));
    test_process_free(&process);
}

START_TEST(each_frame_is_the_painters_at_that_moment_of_the_best_shot)
{
    struct game *game = sample_load();
    struct painter *painter = painter_new();
    uint32_t *screen = xcalloc(FIELD_PIXELS, sizeof *screen);
    struct field field;
    int lasts = 0, due = 0; /* milliseconds */

    assert_run(test_run("export", test_source("tests/data/three.ndr"), "-o", "shot.gif"), 0, "");

    GifFileType *gif = decode("shot.gif");
    ck_assert(gif->SWidth == GRID_WIDTH && gif->SHeight == GRID_HEIGHT);
    ck_assert_mem_eq(gif->SavedImages[0].ExtensionBlocks[0].Bytes, "NETSCAPE2.0", 11);
    field_init(&field, game);
    field_seek(&field, game_turn_record(game, BEST_TURN));
    field_play(&field, true);
    for (int frame = 0; frame < gif->ImageCount; frame++) {
        long long sum = 0;
        int far = 0;

        for (; due > 0; due -= CLIP_FRAME_MS)
            animation_advance(field.animation, CLIP_FRAME_MS);
        lasts = show_frame(gif, frame, screen);
        due = frame > 0 ? lasts : lasts - CLIP_OPENING_MS + CLIP_FRAME_MS;
        ck_assert_int_gt(due, 0);

        const uint32_t *painted =
            painter_paint(painter, field.animation, (struct painter_options){.gauges = true})
                ->pixels;
        for (int i = 0; i < FIELD_PIXELS; i++) {
            int off = difference(painted[i], screen[i]);

            sum += off;
            far += off > 64;
        }
        ck_assert_msg(sum < 6LL * FIELD_PIXELS && far < 20,
                      "frame %d is off by %lld, and far in %d", frame, sum, far);
    }
    ck_assert_int_gt(gif->ImageCount, 40);
    ck_assert_int_ge(lasts, CLIP_REST_MS);
    ck_assert(!animation_busy(field.animation));
    close_gif(gif);
    free(screen);
    painter_free(painter);
    field_free(&field);
    game_free(game);
}
END_TEST

START_TEST(a_smaller_gif_is_the_same_picture)
{
    static const char *const sizes[] = {"320", "320x500", "900x180"};
    uint32_t *large = xcalloc(FIELD_PIXELS, sizeof *large),
             *small = xcalloc(FIELD_PIXELS, sizeof *small);
    long long sum = 0;

    sample_write("a.ndr", SAMPLE_LINES);
    assert_run(test_run("export", "a.ndr", "--turns=1-2", "--speed=8", "-o", "large.gif"), 0, "");
    assert_run(test_run("export", "a.ndr", "--turns=1-2", "--speed=8", "--size", sizes[_i], "-o",
                        "small.gif"),
               0, "");

    GifFileType *whole = decode("large.gif"), *shrunk = decode("small.gif");
    ck_assert(shrunk->SWidth == 320 && shrunk->SHeight == 180);
    for (int frame = 0; frame < whole->ImageCount; frame++)
        show_frame(whole, frame, large);
    for (int frame = 0; frame < shrunk->ImageCount; frame++)
        show_frame(shrunk, frame, small);
    for (int i = 0; i < 320 * 180; i++)
        sum += difference(small[i], large[(i / 320 * 3 + 1) * GRID_WIDTH + i % 320 * 3 + 1]);
    ck_assert_int_lt(sum, 9LL * 320 * 180);
    close_gif(whole);
    close_gif(shrunk);
    free(large);
    free(small);
}
END_TEST

START_TEST(what_cannot_be_filmed_is_refused_and_leaves_no_file)
{
    const char *long_match = "long.ndr";
    struct game *game = wild_game("classic", "dunes", 1, CLIP_MOST_TURNS + 1);
    struct error error;

    ck_assert(store_copy(game, long_match, &error));
    sample_write("a.ndr", SAMPLE_LINES);
    sample_write("early.ndr", SAMPLE_FIRST_SHOT_LINE - 1);
    assert_run(test_run("export", long_match, "--turns=1-", "-o", "a.gif"), 1, "at most 20 turns");
    assert_run(test_run("export", "early.ndr", "-o", "a.gif"), 1, "no shot");
    assert_run(test_run("export", "a.ndr", "--turns=20", "-o", "a.gif"), 1, "no turn 20");
    assert_run(test_run("export", "a.ndr", "--size=80x24", "-o", "a.gif"), 2, "in pixels");
    assert_run(test_run("export", "a.ndr", "--size=1920", "-o", "a.gif"), 2, "960x540");
    assert_run(test_run("export", "a.ndr", "--png", "--gif", "-o", "a.gif"), 2, "together");
    assert_run(test_run("export", "a.ndr", "--gif", "-o", "a.png"), 1, "use .gif");
    ck_assert(access("a.gif", F_OK) != 0 && access("a.png", F_OK) != 0);
    test_write("a.gif", "mine");
    assert_run(test_run("export", "a.ndr", "-o", "a.gif"), 1, "--force");
    assert_file_holds("a.gif", "mine");
    game_free(game);
}
END_TEST

/* Presses the key that saves a GIF, and returns the file that is then named, to free(). */
static char *save_by_key(struct pty *pty, size_t number)
{
    glob_t found;

    pty_press(pty, "s");
    pty_wait(pty, "The GIF is saved");
    ck_assert_int_eq(glob(".local/share/neodeol/gifs/*.gif", 0, NULL, &found), 0);
    ck_assert_uint_eq(found.gl_pathc, number);

    char *path = xstrdup(found.gl_pathv[number - 1]);
    globfree(&found);
    pty_wait(pty, strrchr(path, '/'));
    pty_press(pty, "q");
    pty_wait_gone(pty, "The GIF is saved");
    return path;
}

START_TEST(the_viewer_saves_the_turn_on_screen_and_replaces_no_earlier_gif)
{
    sample_write("a.ndr", SAMPLE_LINES);

    struct pty *pty = pty_run("replay", "a.ndr", "--turn", "19");
    pty_wait(pty, "wins the match");
    for (size_t number = 1; number <= 2; number++) {
        char *path = save_by_key(pty, number);

        assert_clip_of(path, "a.ndr", "19");
        free(path);
    }
    pty_quit(pty);
}
END_TEST

START_TEST(the_results_save_the_best_shot)
{
    test_write("frail.json",
               "{\"extends\": \"frontier@1\", \"round\": {\"hp\": 1}, \"classes\": null}");

    struct pty *pty = pty_run("play", "--map", "ledge", "--rules", "frail.json", "--rounds", "1",
                              "--no-shop", "--record", "a.ndr", "Ana", "Bo");
    pty_wait(pty, "ANGLE");
    pty_type(pty, ":45 855\r");
    pty_wait(pty, "Final standings");

    char *path = save_by_key(pty, 1);
    assert_clip_of(path, "a.ndr", "1");
    free(path);
    pty_quit(pty);
}
END_TEST

START_TEST(a_solved_puzzle_is_recorded_and_saves_its_solution)
{
    struct pty *pty = pty_run("puzzle", "boulder");

    pty_wait(pty, "ANGLE");
    pty_type(pty, ":70 1060\r");
    pty_wait(pty, "Solved with");

    char *path = save_by_key(pty, 1), *replay = latest_replay(false);
    ck_assert_ptr_nonnull(replay);
    assert_clip_of(path, replay, "1-");
    free(path);
    free(replay);
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_frame_is_the_painters_at_that_moment_of_the_best_shot);
    tcase_add_loop_test(tests, a_smaller_gif_is_the_same_picture, 0, 3);
    tcase_add_test(tests, what_cannot_be_filmed_is_refused_and_leaves_no_file);
    tcase_add_test(tests, the_viewer_saves_the_turn_on_screen_and_replaces_no_earlier_gif);
    tcase_add_test(tests, the_results_save_the_best_shot);
    tcase_add_test(tests, a_solved_puzzle_is_recorded_and_saves_its_solution);
}
