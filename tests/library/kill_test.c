/* A match is never lost: it is killed at hundreds of random moments, and resumed each time. */
#include "support/sample.h"
#include "support/term/duel.h"
#include "support/term/scripted_player.h"
#include "support/test.h"

#include "base/text.h"
#include "library/store.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { KILLS = 150, LOADING_MS = 12, WRITING_MS = 3, WATCHING_MS = 150 };

/* The match's file, to free(), or NULL if it has yet to be made. */
static char *find_match(bool in_library)
{
    if (in_library)
        return latest_replay(false);
    return access(DUEL_FILE, F_OK) == 0 ? strdup(DUEL_FILE) : NULL;
}

static struct pty *start(const char *path, bool in_library, int seed)
{
    char number[16];

    text_format(number, sizeof number, "%d", seed);
    if (path)
        return pty_run("resume", in_library ? NULL : path);
    return pty_run("play", "--rules", "standard", "--seed", number, "--rounds", "2", "Ana",
                   "ai:normal", "ai:hard", in_library ? NULL : "--record", DUEL_FILE);
}

static bool is_over(const char *path)
{
    struct game *game = must_load(path);
    bool over = game->match.phase == PHASE_OVER;

    game_free(game);
    return over;
}

/* Lets it get as far as loading, or writing a record, or showing what that record does. */
static void let_live(struct pty *pty, const char *path, uint32_t *state)
{
    int fate = test_random(state, 4);

    if (!path || fate == 0) {
        pty_pass(test_random(state, path ? LOADING_MS : WATCHING_MS));
    } else if (scripted_player_move(pty, path) && fate == 1) {
        pty_pass(test_random(state, WRITING_MS));
    } else if (!is_over(path)) {
        scripted_player_await(pty, path);
        pty_pass(test_random(state, WATCHING_MS));
    }
}

/* Returns how many times it was killed. */
static int play_between_kills(bool in_library, int seed)
{
    uint32_t state = (uint32_t)seed;
    int kills = 0;
    char *path;

    for (; !(path = find_match(in_library)) || !is_over(path); kills++) {
        struct pty *pty = start(path, in_library, seed);

        let_live(pty, path, &state);
        if (test_random(&state, 3))
            kill(pty_pid(pty), SIGKILL);
        else
            pty_hang_up(pty);
        pty_wait_exit(pty);
        pty_free(pty);
        free(path);
    }
    assert_unbroken_course(path);
    unlink(path);
    free(path);
    return kills;
}

START_TEST(resuming_gives_what_an_unbroken_run_would)
{
    duel_settings("speed = 800\n");
    for (int kills = 0, seed = 100 * _i; kills < KILLS; seed++)
        kills += play_between_kills(_i, seed);
}
END_TEST

START_TEST(a_home_that_cannot_be_written_is_told_and_the_match_goes_on)
{
    setenv("XDG_DATA_HOME", "/dev/null/data", 1);

    struct pty *pty =
        pty_run("play", "--rules", "standard", "--seed", "1", "--no-shop", "Ana", "Bo");
    pty_wait(pty, "being saved");
    pty_type(pty, ":20 1400\r");
    pty_wait(pty, "Bo's turn");
    pty_quit(pty);
}
END_TEST

START_TEST(a_match_that_is_being_played_cannot_be_resumed)
{
    struct pty *first = duel_start(NULL), *second = pty_run("resume", DUEL_FILE);

    ck_assert_int_eq(pty_wait_exit(second), 1);
    assert_contains(pty_output(second), DUEL_FILE);
    pty_free(second);
    pty_quit(first);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, resuming_gives_what_an_unbroken_run_would, 0, 2);
    tcase_add_test(tests, a_home_that_cannot_be_written_is_told_and_the_match_goes_on);
    tcase_add_test(tests, a_match_that_is_being_played_cannot_be_resumed);
}
