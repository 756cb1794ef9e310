/* Shortcuts and their cache save time, and change no result. */
#include "support/test.h"

#include "base/text.h"
#include "history/digest.h"
#include "history/patch.h"
#include "history/shortcut_cache.h"
#include "library/library.h"
#include "library/store.h"
#include "support/sample.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TURNS = 30 };

static struct match match;
static struct turn turn;

struct cache {
    size_t files, bytes;
    char path[PATH_SIZE]; /* of one of the files */
    ino_t inode;          /* of that file, which is new whenever it is written */
};

static struct cache look_at_cache(void)
{
    struct cache cache = {0};
    struct error error;
    struct stat info;
    glob_t found;

    ck_assert(dirs_path(cache.path, DIR_CACHE, "shortcuts/*", &error));
    if (glob(cache.path, 0, NULL, &found) != 0)
        return cache;
    for (; cache.files < found.gl_pathc; cache.files++) {
        text_format(cache.path, sizeof cache.path, "%s", found.gl_pathv[cache.files]);
        ck_assert_int_eq(stat(cache.path, &info), 0);
        cache.bytes += (size_t)info.st_size;
        cache.inode = info.st_ino;
    }
    globfree(&found);
    return cache;
}

/* Writes a wild match to a file, and gives it as a game that has taken no shortcut. */
static struct game *record_wild(const char *path, const char *rules, const char *map, uint32_t seed)
{
    struct game *wild = wild_game(rules, map, seed, TURNS);
    struct error error;
    struct game *game = game_new(&wild->header, &error);

    game_spare_memory(game);
    for (size_t i = 0; i < wild->record_count; i++)
        ck_assert(game_apply(game, &wild->records[i], &error));
    ck_assert(store_record(wild, path, &error));
    game_free(wild);
    return game;
}

static void assert_same_turn(const struct recap *a, const struct recap *b)
{
    ck_assert_int_eq(a->steps, b->steps);
    ck_assert_int_eq(a->moved, b->moved);
    ck_assert_int_eq(a->target, b->target);
    ck_assert_int_eq(a->long_px, b->long_px);
    ck_assert_int_eq(a->removed, b->removed);
    ck_assert_int_eq(a->ending, b->ending);
    ck_assert_int_eq(a->event_count, b->event_count);
    ck_assert_mem_eq(a->events, b->events, (size_t)a->event_count * sizeof *a->events);
}

/* Compares more than the replay's hashes cover. */
static void assert_opens_as(const char *path, const struct game *expected)
{
    struct game *game = must_load(path);

    ck_assert_int_eq(game->match.turn, expected->match.turn);
    ck_assert(memcmp((const char *)&game->match.ground, (const char *)&expected->match.ground,
                     sizeof match.ground) == 0);
    ck_assert_mem_eq(game->match.rangings, expected->match.rangings, sizeof match.rangings);
    ck_assert_uint_eq(match_state_hash(&game->match), match_state_hash(&expected->match));
    for (int number = 1; number <= game->match.turn; number++)
        assert_same_turn(game_recap(game, number), game_recap(expected, number));
    game_free(game);
}

START_TEST(a_match_that_is_opened_again_needs_no_new_shortcut_and_is_the_same)
{
    static const char *const setups[][2] = {
        {"classic", ""}, {"arsenal", "isles"}, {"frontier", "caldera"}, {"frontier", "lakes"}};
    struct game *expected = record_wild("a.ndr", setups[_i][0], setups[_i][1], 7);

    ck_assert_uint_eq(look_at_cache().files, 0);
    assert_opens_as("a.ndr", expected);

    struct cache first = look_at_cache();
    ck_assert_uint_eq(first.files, 1);
    ck_assert_int_eq(link(first.path, "held"), 0); /* so that no new file can have its inode */
    assert_opens_as("a.ndr", expected);
    ck_assert_uint_eq(look_at_cache().inode, first.inode);
    game_free(expected);
}

START_TEST(a_match_that_was_played_here_needs_no_new_shortcut)
{
    struct game *wild = wild_game("frontier", "", 9, TURNS);
    struct error error;
    struct game *game = game_new(&wild->header, &error);

    ck_assert(store_begin(game, "a.ndr", &error));
    for (size_t i = 0; i < wild->record_count; i++)
        ck_assert(game_apply(game, &wild->records[i], &error));
    game_free(game);

    struct cache played = look_at_cache();
    ck_assert_int_eq(link(played.path, "held"), 0);
    assert_opens_as("a.ndr", wild);
    ck_assert_uint_eq(look_at_cache().files, 1);
    ck_assert_uint_eq(look_at_cache().inode, played.inode);
    game_free(wild);
}

START_TEST(a_damaged_or_foreign_file_changes_nothing_and_is_replaced)
{
    struct game *other = record_wild("b.ndr", "frontier", "dunes", 2);
    struct game *expected = record_wild("a.ndr", "frontier", "dunes", 1);
    size_t size, foreign_size;
    uint32_t state = 5;

    assert_opens_as("b.ndr", other);
    char *foreign = test_read(look_at_cache().path, &foreign_size);
    unlink(look_at_cache().path);
    assert_opens_as("a.ndr", expected);

    struct cache cache = look_at_cache();
    char *sound = test_read(cache.path, &size);
    for (int trial = 0; trial < 8; trial++) {
        char *bytes = test_read(cache.path, &size);

        ck_assert(memcmp(bytes, sound, size) == 0);
        bytes[trial < 2 ? 8 + 8 * trial : test_random(&state, (int)size)] ^= 4; /* first counts */
        if (trial == 7)
            file_put(cache.path, foreign, foreign_size);
        else
            file_put(cache.path, bytes, trial == 5 ? size / 2 : trial == 6 ? 3 : size);
        assert_opens_as("a.ndr", expected);
        free(bytes);
    }
    free(sound);
    free(foreign);
    game_free(other);
    game_free(expected);
}

/* Spoils the last shortcut of the one file in the cache, and gives the file a true digest. */
static void forge_cache(void)
{
    struct cache cache = look_at_cache();
    size_t size;
    char *bytes = test_read(cache.path, &size);
    uint64_t digest;

    size -= sizeof digest;
    bytes[size - 1] ^= 1;
    digest = digest_bytes(strtoull(strrchr(cache.path, '/') + 1, NULL, 16), bytes, size);
    memcpy(bytes + size, &digest, sizeof digest);
    file_put(cache.path, bytes, size + sizeof digest);
    free(bytes);
}

START_TEST(a_shortcut_that_the_replay_contradicts_is_given_up)
{
    sample_write("a.ndr", SAMPLE_LINES);

    struct game *expected = must_load("a.ndr");
    size_t bytes = look_at_cache().bytes;

    forge_cache();
    assert_opens_as("a.ndr", expected);
    ck_assert_uint_lt(look_at_cache().bytes, bytes);
    game_free(expected);
}

START_TEST(verify_and_trace_leave_the_cache_alone)
{
    sample_write("a.ndr", SAMPLE_LINES);

    struct process process = test_run(_i ? "trace" : "verify", "a.ndr");
    ck_assert_int_eq(process.status, 0);
    ck_assert_uint_eq(look_at_cache().files, 0);
    test_process_free(&process);
}

START_TEST(the_cache_keeps_within_its_share_of_a_limit)
{
    enum { SHARE = 40 << 10 };

    library_limit(16 * (size_t)SHARE);
    for (uint32_t seed = 0; seed < 4; seed++) {
        struct game *expected = record_wild("a.ndr", "arsenal", "dunes", seed);

        assert_opens_as("a.ndr", expected);
        assert_opens_as("a.ndr", expected);
        ck_assert_uint_gt(look_at_cache().bytes, 0);
        ck_assert_uint_le(look_at_cache().bytes, SHARE);
        unlink("a.ndr");
        game_free(expected);
    }
}

START_TEST(a_prepared_shot_leaves_the_game_alone_and_then_needs_no_step)
{
    struct game *sample = sample_load();
    struct error error;
    struct game *game = game_new(&sample->header, &error);
    size_t size;

    for (size_t i = 0; i < sample->record_count; i++) {
        memcpy(&match, &game->match, sizeof match);
        while (!game_prepare(game, &sample->records[i]))
            continue;
        ck_assert(memcmp((char *)&match, (char *)&game->match, sizeof match) == 0);
        free(shortcuts_write(game->shortcuts, SHORTCUTS_BUDGET, &size));
        ck_assert_msg(game_apply(game, &sample->records[i], &error), "%s", error.text);
        ck_assert(sample->records[i].kind != &shot_record || !shortcuts_have_news(game->shortcuts));
    }
    game_free(game);
    game_free(sample);
}

START_TEST(a_settling_can_be_skipped_from_any_step)
{
    struct game *game = wild_game("frontier", "lakes", 3, TURNS);
    uint32_t state = 1;

    for (int number = 1; number <= game->match.turn; number++) {
        const struct record *shot = &game->records[game_turn_record(game, number)];

        game_match_before(game, game_turn_record(game, number), &match);
        turn_begin(&turn, &match, &shot->command);
        while (turn_advance(&turn, &match)) {
            if (turn.stage == TURN_SETTLING && test_random(&state, 4) == 0) {
                game_skip_settling(game, &turn, &match);
                ck_assert_int_eq(turn.stage, TURN_AFTERMATH);
            }
        }
        ck_assert_uint_eq(ground_checksum(&match.ground), shot->checksum);
        ck_assert_uint_eq(match_state_hash(&match), shot->state);
        ck_assert_int_eq(turn.settled.steps, game_recap(game, number)->steps);
    }
    game_free(game);
}

START_TEST(a_patch_from_a_file_may_not_leave_the_match_or_touch_its_setup)
{
    static const struct match empty;

    ((unsigned char *)&match)[sizeof match - 1] = 9;

    struct patch patch = patch_between(&empty, &match);
    ck_assert(patch_is_safe(patch.bytes, patch.size));
    for (size_t size = 1; size < patch.size; size++)
        ck_assert(!patch_is_safe(patch.bytes, size));
    patch.bytes[0]++;
    ck_assert(!patch_is_safe(patch.bytes, patch.size));
    ck_assert(!patch_is_safe((const unsigned char[]){0, 1, 1}, 3));
    free(patch.bytes);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_match_that_is_opened_again_needs_no_new_shortcut_and_is_the_same,
                        0, 4);
    tcase_add_test(tests, a_match_that_was_played_here_needs_no_new_shortcut);
    tcase_add_test(tests, a_damaged_or_foreign_file_changes_nothing_and_is_replaced);
    tcase_add_test(tests, a_shortcut_that_the_replay_contradicts_is_given_up);
    tcase_add_loop_test(tests, verify_and_trace_leave_the_cache_alone, 0, 2);
    tcase_add_test(tests, the_cache_keeps_within_its_share_of_a_limit);
    tcase_add_test(tests, a_prepared_shot_leaves_the_game_alone_and_then_needs_no_step);
    tcase_add_test(tests, a_settling_can_be_skipped_from_any_step);
    tcase_add_test(tests, a_patch_from_a_file_may_not_leave_the_match_or_touch_its_setup);
}
