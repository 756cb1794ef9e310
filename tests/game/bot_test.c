/* Bots, written for the shell, through the real binary. */
#include "support/test.h"

#include "base/arith.h"
#include "base/text.h"
#include "support/sample.h"
#include "support/term/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ONE_MATCH "arena", "--matches", "1", "--seed", "987654321"
#define ONE_ROUND "--rules", "standard", "--map", "peaks", "--rounds", "1"
#define SHOT "{\"t\":\"shot\",\"angle\":451,\"power\":602}"

/* Writes a bot that keeps all it is sent in `seen`. `cases` answer some lines, and it passes on the
 * rest. */
static void write_bot(const char *cases)
{
    char script[2048];

    text_format(
        script, sizeof script,
        "tee -a seen | while read -r line; do case $line in\n%s\n*) echo {} ;; esac; done\n",
        cases);
    test_write("mine.sh", script);
}
#define MINE "bot:sh mine.sh"
#define FOR(what) "*'\"for\":\"" what "\"'*"
#define FIRST_CHOICE "c=${line#*'\"choices\":['}; echo \"${c%%\\}*}}\""

/* The first message in `seen` that has this text. */
static json_t *seen_with(const char *text)
{
    char *seen = test_read("seen", NULL), *start = strstr(seen, text);

    ck_assert_msg(start, "the bot was never sent %s", text);
    while (start > seen && start[-1] != '\n')
        start--;

    json_t *message = json_loads(start, JSON_DISABLE_EOF_CHECK, NULL);
    ck_assert_ptr_nonnull(message);
    free(seen);
    return message;
}

static int number_at(const json_t *object, const char *key, size_t index)
{
    const json_t *value = json_object_get(object, key);

    value = json_is_array(value) ? json_array_get(value, index) : value;
    ck_assert_msg(json_is_integer(value), "no number in %s", key);
    return (int)json_integer_value(value);
}

static void expect_no_fault(struct process process)
{
    ck_assert_msg(process.status == 0 && !*process.err, "%s", process.err);
    test_process_free(&process);
}

static const struct record *first_of(const struct game *game, const struct record_kind *kind)
{
    for (size_t i = 0; i < game->record_count; i++)
        if (game->records[i].kind == kind)
            return &game->records[i];
    ck_abort_msg("no %s", kind->name);
    return NULL;
}

#define RECORDED "kept/seed-987654321-1.ndr"

START_TEST(its_answers_are_played_and_the_replay_needs_no_bot)
{
    write_bot(FOR("shot") ") echo '" SHOT "' ;;\n" FOR("shop") ") " FIRST_CHOICE " ;;");
    expect_no_fault(
        test_run(ONE_MATCH, ONE_ROUND, "--record", "kept", "bot:sh mine.sh s3cret", "ai:hard"));

    char *replay = test_read(RECORDED, NULL), *seen = test_read("seen", NULL);
    assert_contains(replay, "{\"name\":\"mine\",\"ai\":\"4\",\"bot\":true}");
    ck_assert(!strstr(replay, "s3cret") && !strstr(replay, "mine.sh"));
    assert_contains(seen, "{\"t\":\"end\",\"slot\":0,\"won\":false");
    ck_assert_msg(!strstr(seen, "987654321") && !strstr(seen, "\"nextWind\":0"), "it saw too much");
    free(replay);
    free(seen);

    unlink("mine.sh");
    struct game *game = must_load(RECORDED);
    ck_assert_int_eq(first_of(game, &buy_record)->slot, 0);
    ck_assert_int_eq(first_of(game, &shot_record)->command.angle, 451);
    ck_assert_int_eq(first_of(game, &shot_record)->command.power, 602);
    game_free(game);
}
END_TEST

START_TEST(same_error_makes_its_shots_stray_as_far_as_it_is_told)
{
    write_bot(FOR("shot") ") echo '" SHOT "' ;;");
    expect_no_fault(
        test_run(ONE_MATCH, ONE_ROUND, "--same-error", "--record", "kept", MINE, "ai:hard"));

    struct game *game = must_load(RECORDED);
    const struct command *fired = &first_of(game, &shot_record)->command;
    json_t *ask = seen_with("\"for\":\"shot\"");
    json_t *error = json_object_get(json_array_get(json_object_get(ask, "tanks"), 1), "error");

    ck_assert(fired->angle != 451 || fired->power != 602);
    ck_assert_int_le(abs(fired->angle - 451), number_at(error, "angle", 0));
    ck_assert_int_le(abs(fired->power - 602), number_at(error, "power", 0));
    json_decref(ask);
    game_free(game);
}
END_TEST

START_TEST(a_trial_foretells_the_turn_and_the_grid_matches_the_skyline)
{
#define AT_ITS_FEET "\"angle\":900,\"power\":100"
    write_bot(FOR("shot") ") echo '{\"t\":\"grid\"}' ;;\n"
                          "'{\"t\":\"grid'*) echo "
                          "'{\"t\":\"aim\",\"shots\":[{\"x\":400,\"y\":0,\"angle\":1100}]}' ;;\n"
                          "'{\"t\":\"aim'*) echo '{\"t\":\"try\",\"shots\":[{" AT_ITS_FEET
                          "}]}' ;;\n"
                          "'{\"t\":\"try'*) echo '{\"t\":\"shot\"," AT_ITS_FEET "}' ;;");
    expect_no_fault(
        test_run(ONE_MATCH, ONE_ROUND, "--no-shop", "--bot-time", "60000", MINE, "ai:idle"));

    json_t *ask = seen_with("\"turn\":1,"), *next = seen_with("\"turn\":3,");
    json_t *grid = seen_with("{\"t\":\"grid"), *aim = seen_with("{\"t\":\"aim");
    json_t *tried = seen_with("{\"t\":\"try");
    const json_t *rows = json_object_get(grid, "rows");
    const json_t *result = json_array_get(json_object_get(tried, "results"), 0);
    const json_t *line = json_array_get(json_object_get(aim, "results"), 0);
    const json_t *tank = json_array_get(json_object_get(next, "tanks"), 0);

    for (size_t x = 0; x < GRID_WIDTH; x++) {
        size_t top = (size_t)number_at(ask, "skyline", x);

        ck_assert(json_string_value(json_array_get(rows, top - 1))[x] == '.');
        ck_assert(top == GRID_HEIGHT || json_string_value(json_array_get(rows, top))[x] != '.');
    }
    ck_assert_int_eq(number_at(line, "angle", 0), 1100);
    ck_assert_int_le(abs(number_at(line, "x", 0) - 400), 4);
    ck_assert_int_gt(number_at(result, "harm", 0), 0);
    ck_assert_int_eq(number_at(result, "hp", 0), number_at(tank, "hp", 0));
    ck_assert_int_lt(number_at(tried, "budget", 0), number_at(aim, "budget", 0));
    json_decref(json_pack("[ooooo]", ask, next, grid, aim, tried));
}
END_TEST

START_TEST(the_supports_say_what_a_shell_would_bring_down_on_whom)
{
    write_bot(FOR("shot") ") echo '{\"t\":\"supports\",\"shots\":[{}]}' ;;");
    expect_no_fault(test_run(ONE_MATCH, "--rounds", "1", "--rules", "frontier@2", "--map",
                             "millrace", "--no-shop", "--bot-time", "60000", MINE, "ai:idle"));

    json_t *ask = seen_with("\"for\":\"shot\""), *reply = seen_with("{\"t\":\"supports"), *cut;
    const json_t *place = json_array_get(json_object_get(reply, "results"), 0);
    int most = 0;
    size_t i;

    json_array_foreach (json_object_get(reply, "cuts"), i, cut)
        most = max(most, number_at(cut, "harm", 0));
    ck_assert_int_gt(most, 0);
    ck_assert_int_ge(number_at(place, "peril", 0), most / 2);
    ck_assert_int_eq(number_at(place, "x", 0),
                     number_at(json_array_get(json_object_get(ask, "tanks"), 0), "x", 0));
    json_decref(json_pack("[oo]", ask, reply));
}
END_TEST

START_TEST(trials_stop_when_the_budget_is_spent)
{
    test_write("mine.sh", "s='{\"angle\":450,\"power\":400}'; s=$s,$s,$s,$s,$s; s=$s,$s,$s,$s,$s\n"
                          "while read -r line; do case $line in\n"
                          "*'\"results\":[],\"budget\":0}') exit 7 ;;\n"
                          "*) echo \"{\\\"t\\\":\\\"try\\\",\\\"shots\\\":[$s]}\" ;; esac; done\n");

    struct process process =
        test_run(ONE_MATCH, ONE_ROUND, "--no-shop", "--bot-time", "60000", MINE, "ai:hard");
    assert_contains(process.err, "it exited with status 7");
    test_process_free(&process);
}
END_TEST

static const struct {
    const char *const argv[10];
    const char *asked, *shown;
} modes[] = {
    {{"--rounds", "1", "--no-shop", MINE, "ai:4"}, "\"for\":\"class\"", "\"what\":\"sapper\"}"},
    {{"--mode", "conquest", MINE, "ai:8"}, "\"for\":\"shot\"", "\"sides\":[{\"tickets\":"},
    {{"--expedition", MINE}, "\"for\":\"choose\"", "\"regions\":[{\"option\":1,"},
};

START_TEST(any_choice_that_it_is_offered_can_be_sent_back)
{
    const char *argv[20] = {ONE_MATCH};

    memcpy(argv + 5, modes[_i].argv, sizeof modes[_i].argv);
    write_bot("*'\"choices\":[{'*) " FIRST_CHOICE " ;;");
    expect_no_fault(test_run_with(NULL, argv));

    json_t *ask = seen_with(modes[_i].asked);
    char *text = json_dumps(ask, JSON_COMPACT);
    assert_contains(text, modes[_i].shown);
    free(text);
    json_decref(ask);
}
END_TEST

#define ANSWERS(line) "bot:read -r line; echo '" line "'; cat >/dev/null"
static const struct {
    const char *player, *cause;
} faults[] = {
    {"bot:echo oops >&2; exit 3", "oops\nneodeol: seed 987654321: bot:bot failed"},
    {"bot:exit 3", "output line 1: it exited with status 3"},
    {"bot:kill -9 $$", "killed by signal 9"},
    {"bot:exec sleep 600 >&-", "closed its output"},
    {"bot:sleep 600", "1000 ms of --bot-time"},
    {"bot:yes {}", "output line 2, '{}': it wrote this when no question was open"},
    {"bot:yes ''", "limit of 1000 lines"},
    {"bot:cat /dev/zero", "limit of 256 KiB"},
    {"bot:yes '{\"t\":\"grid\"}'", "without reading"},
    {ANSWERS("\033[2J"), "output line 1, '?[2J': it is not JSON"},
    {ANSWERS("[]"), "expected a JSON object"},
    {ANSWERS("{\"t\":\"round\"}"), "\"round\" is no answer"},
    {ANSWERS("{\"t\":\"seat\",\"slot\":1}"), "\"seat\" is no answer"},
    {ANSWERS("{\"t\":\"shot\",\"angle\":1801,\"power\":1}"), "$.angle"},
    {ANSWERS("{\"t\":\"shot\",\"angle\":1,\"power\":1,\"weapon\":\"nuke\"}"), "cannot be fired"},
    {ANSWERS("{\"t\":\"try\",\"shots\":[{\"angle\":1}]}"), "$.shots[0].power"},
};

START_TEST(a_fault_is_named_and_counted_and_the_match_goes_on)
{
    struct process process = test_run(ONE_MATCH, ONE_ROUND, "--no-shop", "--json", "--bot-time",
                                      "1000", faults[_i].player, "ai:hard");

    ck_assert_int_eq(process.status, 0);
    assert_contains(process.err, faults[_i].cause);

    json_t *results = json_loads(process.out, 0, NULL);
    const json_t *bot = json_array_get(json_object_get(results, "players"), 0);
    ck_assert_int_eq(number_at(bot, "faults", 0), 1);
    ck_assert_int_gt(number_at(bot, "shots", 0), 0);
    json_decref(results);
    test_process_free(&process);
}
END_TEST

/* The bot and a child of its own hold a FIFO open, so its end shows that both have gone. */
START_TEST(it_ends_with_the_game_however_that_ends)
{
    static const int signals[] = {0, SIGTERM, SIGKILL};
    char byte;

    ck_assert_int_eq(mkfifo("alive", S_IRUSR | S_IWUSR), 0);

    struct pollfd alive = {open("alive", O_RDONLY | O_NONBLOCK | O_CLOEXEC), POLLIN, 0};
    struct pty *pty =
        pty_run("play", ONE_ROUND, "--no-shop", "--bot-time", "600000",
                "bot:trap '' TERM HUP; exec 3>alive; sleep 600 & printf x >&3; wait", "Ana");

    pty_wait(pty, "WIND");
    while (read(alive.fd, &byte, 1) != 1)
        pty_sync(pty); /* which also shows that the screen is served while a bot thinks */
    if (signals[_i]) {
        kill(pty_pid(pty), signals[_i]);
        pty_wait_exit(pty);
        pty_free(pty);
    } else {
        pty_quit(pty);
    }
    ck_assert_int_eq(poll(&alive, 1, 20000), 1);
    ck_assert_int_eq(read(alive.fd, &byte, 1), 0);
    close(alive.fd);
}
END_TEST

START_TEST(on_screen_its_errors_go_to_a_file_and_a_save_runs_nothing)
{
    write_bot(FOR("shot") ") echo '" SHOT "' ;;");

    struct pty *pty = pty_run("play", ONE_ROUND, "--seed", "1", "--no-shop", "--record", "game.ndr",
                              "bot:echo mutter >&2; touch ran", "Ana");
    pty_wait(pty, "the computer plays on");
    pty_wait(pty, "Space fire");
    ck_assert(!strstr(pty_output(pty), "mutter"));
    pty_quit(pty);

    char *log = test_read(".local/state/neodeol/bot.log", NULL);
    assert_contains(log, "mutter\nneodeol: bot:bot failed");
    free(log);

    ck_assert_int_eq(unlink("ran"), 0);
    for (int with_bot = 0; with_bot <= 1; with_bot++) {
        pty = with_bot ? pty_run("resume", "--bot", "sh mine.sh", "game.ndr")
                       : pty_run("resume", "game.ndr");
        pty_wait(pty, "Space fire");
        pty_type(pty, ":90 1500\r");
        pty_wait_gone(pty, "Space fire");
        pty_wait(pty, "Space fire");
        pty_quit(pty);
        ck_assert_int_eq(access("seen", F_OK) == 0, with_bot);
    }
    ck_assert_int_ne(access("ran", F_OK), 0);

    struct game *game = must_load("game.ndr");
    ck_assert_int_eq(game_recap(game, 5)->command.power, 602);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, its_answers_are_played_and_the_replay_needs_no_bot);
    tcase_add_test(tests, same_error_makes_its_shots_stray_as_far_as_it_is_told);
    tcase_add_test(tests, a_trial_foretells_the_turn_and_the_grid_matches_the_skyline);
    tcase_add_test(tests, the_supports_say_what_a_shell_would_bring_down_on_whom);
    tcase_add_test(tests, trials_stop_when_the_budget_is_spent);
    tcase_add_loop_test(tests, any_choice_that_it_is_offered_can_be_sent_back, 0, COUNT_OF(modes));
    tcase_add_loop_test(tests, a_fault_is_named_and_counted_and_the_match_goes_on, 0,
                        COUNT_OF(faults));
    tcase_add_loop_test(tests, it_ends_with_the_game_however_that_ends, 0, 3);
    tcase_add_test(tests, on_screen_its_errors_go_to_a_file_and_a_save_runs_nothing);
}
