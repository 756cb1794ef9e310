/* The replay as the save: what is on the disk, whatever goes wrong. */
#include "support/test.h"

#include "base/text.h"
#include "format/replay.h"
#include "library/library.h"
#include "library/store.h"
#include "support/sample.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* A resumed file keeps the sample's format, while a new file has REPLAY_FORMAT. */
enum { SAMPLE_FORMAT = 1 };

static struct error error, notice;

/* Applies the sample's records until the game's file would have `lines` lines. */
static void play_on(struct game *game, int lines)
{
    struct game *sample = sample_load();

    while (game->record_count < (size_t)lines - 1)
        ck_assert(game_apply(game, &sample->records[game->record_count], &error));
    game_free(sample);
}

static struct game *sample_so_far(int lines)
{
    sample_write("so-far.ndr", lines);
    return must_load("so-far.ndr");
}

static struct game *resume(const char *path)
{
    struct game *game = store_resume(path, &notice, &error);

    ck_assert_msg(game, "%s", error.text);
    return game;
}

/* The sample's first `lines` lines, to free(), but with `format` as the format in its header. */
static char *sample_in_format(int lines, int format)
{
    static const char opening[] = "{\"neodeol\":1,";
    char *sample = sample_text(lines);
    size_t size = strlen(sample) + sizeof "999";
    char *text = malloc(size);

    ck_assert(text && strncmp(sample, opening, strlen(opening)) == 0);
    text_format(text, size, "{\"neodeol\":%d,%s", format, sample + strlen(opening));
    free(sample);
    return text;
}

static void assert_holds_sample(const char *path, int lines, int format)
{
    char *text = sample_in_format(lines, format);

    assert_file_holds(path, text);
    free(text);
}

static size_t library_size(void)
{
    struct library library;

    ck_assert(library_find(&library, &error));

    size_t count = library.count;
    library_free(&library);
    return count;
}

START_TEST(each_record_is_in_the_file_once_it_is_applied)
{
    struct game *game = sample_so_far(1), *sample = sample_load();

    ck_assert(store_record(game, "a.ndr", &error));
    for (size_t i = 0; i < sample->record_count; i++) {
        ck_assert(game_apply(game, &sample->records[i], &error));
        assert_holds_sample("a.ndr", (int)i + 2, REPLAY_FORMAT);
    }
    ck_assert(!file_is_gzipped("a.ndr"));
    game_free(sample);
    game_free(game);
}

START_TEST(the_library_gzips_a_match_when_it_ends)
{
    struct game *game = sample_so_far(1);
    char data[PATH_SIZE];

    text_format(data, sizeof data, "%s/data", getenv("HOME"));
    setenv("XDG_DATA_HOME", data, 1);
    ck_assert(store_record(game, NULL, &error));
    assert_contains(store_path(game), "/data/neodeol/replays/");
    play_on(game, SAMPLE_LINES - 1);
    ck_assert(!file_is_gzipped(store_path(game)));
    play_on(game, SAMPLE_LINES);
    ck_assert(file_is_gzipped(store_path(game)));
    assert_holds_sample(store_path(game), SAMPLE_LINES, REPLAY_FORMAT);
    game_free(game);
}

START_TEST(recording_never_overwrites)
{
    struct game *game = sample_so_far(1);

    test_write("a.ndr", "precious");
    ck_assert(!store_record(game, "a.ndr", &error));
    assert_contains(error.text, "a.ndr: File exists");
    ck_assert(!store_begin(game, "a.ndr", &error));
    assert_file_holds("a.ndr", "precious");

    ck_assert_int_eq(symlink("elsewhere", "link.ndr"), 0);
    ck_assert(!store_record(game, "link.ndr", &error));
    ck_assert_int_ne(access("elsewhere", F_OK), 0);
    game_free(game);
}

START_TEST(a_file_has_one_writer_even_once_it_is_unpacked)
{
    sample_write("a.ndr", 12);
    file_gzip("a.ndr");

    struct game *game = resume("a.ndr");
    for (int lines = 13; lines <= 14; lines++) {
        struct process process = test_run("resume", "a.ndr");

        ck_assert_int_eq(process.status, 1);
        assert_contains(process.err, "a.ndr: it is being played in another process");
        test_process_free(&process);
        play_on(game, lines);
    }
    game_free(game);
    game_free(resume("a.ndr"));
}

/* A crash may leave any beginning of the last write. */
START_TEST(a_file_cut_at_any_byte_of_a_line_resumes)
{
    struct game *sample = sample_load();
    char *before = sample_text(SAMPLE_FIRST_SHOT_LINE - 1);
    char *after = sample_text(SAMPLE_FIRST_SHOT_LINE);

    for (size_t size = strlen(before) - 1; size <= strlen(after); size++) {
        file_put("a.ndr", after, size);

        struct game *game = resume("a.ndr");
        ck_assert_int_eq(*notice.text != '\0', size > strlen(before) && size < strlen(after) - 1);
        while (game->match.turn < 2)
            ck_assert(game_apply(game, &sample->records[game->record_count], &error));
        assert_holds_sample("a.ndr", SAMPLE_FIRST_SHOT_LINE + 1, SAMPLE_FORMAT);
        game_free(game);
    }
    free(before);
    free(after);
    game_free(sample);
}

START_TEST(a_gzipped_file_is_resumed_through_a_link_and_keeps_its_mode)
{
    struct stat info;

    sample_write("a.ndr", 12);
    file_append("a.ndr", "{\"t\":\"sh");
    file_gzip("a.ndr");
    ck_assert(chmod("a.ndr", 0640) == 0 && symlink("a.ndr", "link.ndr") == 0);

    struct game *game = resume("link.ndr");
    ck_assert(file_is_gzipped("a.ndr"));
    play_on(game, SAMPLE_LINES);
    ck_assert(!file_is_gzipped("a.ndr"));
    assert_holds_sample("a.ndr", SAMPLE_LINES, SAMPLE_FORMAT);
    ck_assert(lstat("link.ndr", &info) == 0 && S_ISLNK(info.st_mode));
    ck_assert(stat("a.ndr", &info) == 0 && (info.st_mode & 0777) == 0640);
    game_free(game);
}

static void limit_files(rlim_t bytes)
{
    struct rlimit limit;

    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

START_TEST(a_full_disk_is_told_once_and_made_up_for_later)
{
    struct game *game = sample_so_far(10), *sample = sample_load();
    char *text = sample_in_format(10, REPLAY_FORMAT);
    bool played = true;

    ck_assert(store_record(game, "a.ndr", &error));
    /* Check writes to a file at each assertion, so there are none while the limit holds. */
    limit_files(strlen(text) + 20);
    for (int i = 0; i < 3; i++)
        played &= game_apply(game, &sample->records[game->record_count], &error);
    limit_files(0);
    ck_assert(played);
    ck_assert(store_trouble(game, &error));
    assert_contains(error.text, "too large");
    ck_assert(!store_trouble(game, &error));
    assert_file_holds("a.ndr", text);

    play_on(game, 14);
    assert_holds_sample("a.ndr", 14, REPLAY_FORMAT);
    free(text);
    game_free(sample);
    game_free(game);
}

START_TEST(a_match_that_begins_on_a_full_disk_is_saved_once_there_is_room)
{
    struct game *game = sample_so_far(10);

    limit_files(1);
    bool begun = store_begin(game, _i ? "a.ndr" : NULL, &error);
    limit_files(0);
    ck_assert(begun && store_trouble(game, &error));
    ck_assert_ptr_null(store_path(game));
    play_on(game, 11);
    assert_holds_sample(store_path(game), 11, REPLAY_FORMAT);
    game_free(game);
}

START_TEST(the_latest_unfinished_match_is_one_that_nobody_is_playing)
{
    ck_assert_ptr_null(latest_replay(false));
    sample_store("a", 12);

    struct game *game = resume(sample_store("b", 12));
    sample_store("c", SAMPLE_LINES);

    char *latest = latest_replay(false), *waiting = latest_replay(true);
    assert_contains(latest, "/c.ndr");
    assert_contains(waiting, "/a.ndr");
    free(latest);
    free(waiting);
    game_free(game);

    waiting = latest_replay(true);
    assert_contains(waiting, "/b.ndr");
    free(waiting);
}

START_TEST(a_shared_match_is_kept_once)
{
    struct game *first = sample_so_far(10), *second = sample_so_far(14), *behind = sample_so_far(9);

    ck_assert_int_eq(store_keep(first, "room", &error), KEEPING_OURS);
    ck_assert_int_eq(store_keep(second, "room", &error), KEEPING_THEIRS);
    game_free(first);
    ck_assert_int_eq(store_keep(behind, "room", &error), KEEPING_THEIRS);
    ck_assert_int_eq(store_keep(second, "room", &error), KEEPING_OURS);
    assert_holds_sample(store_path(second), 14, REPLAY_FORMAT);
    play_on(second, SAMPLE_LINES);
    play_on(behind, SAMPLE_LINES);
    ck_assert_int_eq(store_keep(behind, "room", &error), KEEPING_THEIRS);
    ck_assert(file_is_gzipped(store_path(second)));
    ck_assert_uint_eq(library_size(), 1);

    struct game *other = wild_game("classic", "peaks", 1, 1);
    ck_assert_int_eq(store_keep(other, "room", &error), KEEPING_OURS);
    ck_assert_uint_eq(library_size(), 2);
    assert_holds_sample(store_path(second), SAMPLE_LINES, REPLAY_FORMAT);
    game_free(other);
    game_free(second);
    game_free(behind);
}

START_TEST(a_limited_library_gives_up_only_finished_matches)
{
    sample_store("a", 12);
    sample_store("b", SAMPLE_LINES);
    library_limit(2000);
    ck_assert(library_make_room(&error));
    library_limit(100);
    ck_assert(!library_make_room(&error));

    char *left = latest_replay(false);
    assert_contains(left, "/a.ndr");
    free(left);
}

START_TEST(no_id_leads_out_of_the_library)
{
    char path[PATH_SIZE];

    ck_assert(!library_path(path, "../a", &error));
    ck_assert(!library_path(path, "/a", &error));
    ck_assert(!library_path(path, "", &error));
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_record_is_in_the_file_once_it_is_applied);
    tcase_add_test(tests, the_library_gzips_a_match_when_it_ends);
    tcase_add_test(tests, recording_never_overwrites);
    tcase_add_test(tests, a_file_has_one_writer_even_once_it_is_unpacked);
    tcase_add_test(tests, a_file_cut_at_any_byte_of_a_line_resumes);
    tcase_add_test(tests, a_gzipped_file_is_resumed_through_a_link_and_keeps_its_mode);
    tcase_add_test(tests, a_full_disk_is_told_once_and_made_up_for_later);
    tcase_add_loop_test(tests, a_match_that_begins_on_a_full_disk_is_saved_once_there_is_room, 0,
                        2);
    tcase_add_test(tests, the_latest_unfinished_match_is_one_that_nobody_is_playing);
    tcase_add_test(tests, a_shared_match_is_kept_once);
    tcase_add_test(tests, a_limited_library_gives_up_only_finished_matches);
    tcase_add_test(tests, no_id_leads_out_of_the_library);
}
