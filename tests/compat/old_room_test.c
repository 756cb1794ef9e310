/*
 * Today's binary with a build of release 1.0, which NEODEOL_RELEASE_BINARY names: they share rooms,
 * and the release reads new replays. `make check-release RELEASE=path/to/neodeol` runs this.
 */
#include "base/arith.h"
#include "base/text.h"
#include "library/library.h"
#include "os/file.h"
#include "support/room/real_room.h"
#include "support/sample.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define MOD "tests/data/release-1.0/siege.json"
#define OPPONENT "tests/data/release-1.0/sapper.json"

enum build { CURRENT, RELEASE, BUILDS };

static char binaries[BUILDS][PATH_SIZE];

/* At 80 columns the mod's items leave no room for the hints that the tests wait for. */
static const struct pty_options wide = {.width = 140, .height = 24};

/* What is started from now on is this build. */
static void use(enum build build)
{
    setenv("NEODEOL_BINARY", binaries[build], 1);
}

static void become(const char *name, enum build build)
{
    static const char settings[] = "speed = 800%\n";
    char path[PATH_SIZE];
    struct error error;

    text_format(path, sizeof path, "%s/.config/neodeol/settings.ini", name);
    ck_assert_msg(file_replace(path, settings, strlen(settings), &error), "%s", error.text);
    real_room_use_home(name);
    use(build);
}

/* Every turn must carry its checks, and agree with them. */
static void assert_verifies(enum build build, const char *path, int turns)
{
    int played, checked, finished;

    use(build);

    struct run run = test_run("verify", "--json", path);
    json_t *results = json_loads(run.out, 0, NULL);
    ck_assert_msg(run.status == 0, "%s: %.1500s", binaries[build], run.err);
    ck_assert_int_eq(json_unpack(results, "[{si si sb}!]", "turns", &played, "checked", &checked,
                                 "finished", &finished),
                     0);
    ck_assert_int_eq(played, turns);
    ck_assert_int_eq(checked, turns);
    ck_assert(finished);
    json_decref(results);
    test_run_free(&run);
}

/* The one replay in the current home, which both builds must verify. */
static struct game *load_stored_match(void)
{
    struct library library = {0};
    struct error error;

    ck_assert(library_find(&library, &error));
    ck_assert_uint_eq(library.count, 1);

    struct game *game = must_load(library.entries[0].path);
    for (enum build build = CURRENT; build < BUILDS; build++)
        assert_verifies(build, library.entries[0].path, game->match.turn);
    library_free(&library);
    return game;
}

/* The replay as today's code writes it, so that members which only one build adds do not count. */
static char *describe(const struct game *game)
{
    json_t *lines = json_pack("[o]", header_to_json(&game->header, game->rules));

    for (size_t i = 0; i < game->record_count; i++)
        json_array_append_new(lines, record_to_json(&game->records[i], game->rules));

    char *text = json_dumps(lines, JSON_COMPACT);
    json_decref(lines);
    return text;
}

/* Lets both leave the results, and returns the match that both have stored, to free(). */
static char *finish(struct pty *ana, struct pty *bo, int least_turns)
{
    struct pty *const ptys[] = {ana, bo};
    char *texts[2];

    for (int i = 0; i < 2; i++)
        pty_wait(ptys[i], "rematch");
    for (int i = 0; i < 2; i++) {
        pty_quit(ptys[i]);
        real_room_use_home(i ? "Bo" : "Ana");

        struct game *game = load_stored_match();
        ck_assert_int_ge(game->match.turn, least_turns);
        texts[i] = describe(game);
        game_free(game);
    }
    ck_assert_msg(strcmp(texts[0], texts[1]) == 0, "Ana and Bo have stored different matches");
    free(texts[1]);
    return texts[0];
}

/* Bo joins with the build that Ana does not have. */
static struct pty *join(enum build host, struct pty *ana)
{
    pty_wait(ana, "waiting for a friend");

    struct room room = real_room_find();
    become("Bo", host == CURRENT ? RELEASE : CURRENT);
    assert_run(test_run("rooms"), 0, room.code);
    return pty_run_with(&wide, "join", room.code);
}

START_TEST(a_room_has_the_shop_chat_and_a_return_with_either_build_as_host)
{
    enum build host = (enum build)_i;

    become("Ana", host);

    struct pty *ana = pty_run_with(&wide, "host", "--rules", BRIEF_RULES, "--rounds", "1", "--seed",
                                   "1", "--aim-time", "0", "--shop-time", "0");
    struct pty *bo = join(host, ana);
    pty_wait(ana, "1500 gold");
    pty_press(ana, "Tab");
    pty_wait(bo, "1500 gold");
    pty_press(bo, "Enter Tab");

    pty_wait(ana, "Space fire");
    pty_press(ana, ": 7 7 Enter");
    pty_wait(bo, "ANGLE 77.0°");
    pty_press(bo, "t h i Space A n a Enter");
    pty_wait(ana, "Bo: hi Ana");
    real_room_miss(ana);
    real_room_miss(bo);
    pty_wait(ana, "Turn 3"); /* his shot has reached the referee */

    pty_free(bo);
    pty_wait(ana, "away");
    bo = pty_run_with(&wide, "join", real_room_find().code);
    pty_wait(bo, "Ana's turn");
    real_room_miss(ana);
    real_room_miss(bo);
    real_room_resign(ana);

    char *match = finish(ana, bo, 5);
    assert_contains(match, "\"slot\":1,\"what\":\"breaker\"");
    free(match);
}
END_TEST

/* With more HP and fewer turns, the match ends at the turn cap whatever the computer does. */
START_TEST(a_room_carries_a_mod_and_an_opponent_with_either_build_as_host)
{
    enum { TURN_CAP = 6 };
    enum build host = (enum build)_i;
    char *mod = test_read(test_source(MOD), NULL);
    char opponent[PATH_SIZE];

    test_write("siege.json", mod);
    file_swap("siege.json", "\"hp\": 80, \"turn_cap\": 24", "\"hp\": 999, \"turn_cap\": 6");
    text_format(opponent, sizeof opponent, "ai:%s", test_source(OPPONENT));
    become("Ana", host);

    struct pty *ana =
        pty_run_with(&wide, "host", NO_CLOCK, "--rules", "siege.json", "--seats", "3", opponent);
    struct pty *bo = join(host, ana);
    for (int cycle = 0; cycle < TURN_CAP / 3; cycle++) {
        real_room_miss(ana);
        real_room_miss(bo);
    }

    char *match = finish(ana, bo, TURN_CAP);
    assert_contains(match, "\"use\":[\"plating\"]");
    free(match);
    free(mod);
}
END_TEST

START_TEST(a_guest_of_the_release_is_told_to_upgrade)
{
    become("Ana", CURRENT);

    struct room room = real_room_host("--detach", "--rules", "frontier");
    become("Bo", RELEASE);

    struct pty *bo = pty_run_with(&wide, "join", room.code);
    pty_wait(bo, "newer");
    pty_free(bo);
}
END_TEST

static const struct {
    const char *rules, *map;
} matches[] = {{"classic", "peaks"}, {"standard", "dunes"}, {"arsenal", "canyon"}, {MOD, "isles"}};

START_TEST(the_release_verifies_a_new_replay)
{
    const char *rules = matches[_i].rules;
    char opponent[PATH_SIZE];

    text_format(opponent, sizeof opponent, "ai:%s", test_source(OPPONENT));
    use(CURRENT);
    assert_run(test_run("arena", "--matches", "1", "--rounds", "2", "--rules",
                        strchr(rules, '/') ? test_source(rules) : rules, "--map", matches[_i].map,
                        "--teams", "1,2,1,2", "--record", "arena", opponent, "ai:hard", "ai:mole",
                        "ai:hussar"),
               0, "Sapper");

    struct game *game = must_load("arena/seed-1-1.ndr");
    assert_verifies(RELEASE, "arena/seed-1-1.ndr", game->match.turn);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    const char *release = getenv("NEODEOL_RELEASE_BINARY");

    if (!release || !*release)
        test_skip("NEODEOL_RELEASE_BINARY does not name a build of release 1.0");
    text_format(binaries[CURRENT], PATH_SIZE, "%s", test_binary());
    text_format(binaries[RELEASE], PATH_SIZE, "%s", release);
    real_room_prepare(tests);
    tcase_add_loop_test(tests, a_room_has_the_shop_chat_and_a_return_with_either_build_as_host, 0,
                        BUILDS);
    tcase_add_loop_test(tests, a_room_carries_a_mod_and_an_opponent_with_either_build_as_host, 0,
                        BUILDS);
    tcase_add_test(tests, a_guest_of_the_release_is_told_to_upgrade);
    tcase_add_loop_test(tests, the_release_verifies_a_new_replay, 0, COUNT_OF(matches));
}
