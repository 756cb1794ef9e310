/* Rooms on one machine, as players see them: the real binary in several terminals. */
#include "base/text.h"
#include "room/private_store.h"
#include "room/transport/directory.h"
#include "room/transport/link.h"
#include "support/room/real_room.h"
#include "support/sample.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct pty *join(const char *name, const struct room *room)
{
    real_room_use_home(name);
    return pty_run("join", room->code);
}

/* A bell can also end an escape sequence, but none that the game sends after it starts. */
static bool rang(struct pty *pty, const void *since)
{
    return strchr(pty_output(pty) + *(const size_t *)since, '\a');
}

static void finish(struct pty *pty)
{
    pty_wait(pty, "rematch");
    pty_quit(pty);
}

static void expect_end(struct pty *pty, int status, const char *words)
{
    ck_assert_int_eq(pty_wait_exit(pty), status);
    assert_contains(pty_output(pty), words);
    pty_free(pty);
}

START_TEST(friends_play_a_match_and_everyone_ends_with_the_replay)
{
    real_room_use_home("Ana");

    struct pty *ana = pty_run("host", BRIEF);
    pty_wait(ana, "waiting for a friend");

    struct room room = real_room_find();
    char *invited = real_room_word_after(pty_text(ana), "neodeol join");
    ck_assert_str_eq(invited, room.code);
    free(invited);
    ck_assert_msg(!strstr(pty_output(ana), "\033[?1000h"), "the mouse could not select it");

    struct pty *bo = join("Bo", &room);
    pty_wait(bo, "Ana's turn");
    pty_wait(ana, "Space fire");
    pty_press(ana, ": 7 7 Enter 2");
    pty_wait(bo, "ANGLE 77.0°");
    pty_wait(bo, "Breaker");
    pty_press(bo, "t h i Space A n a Enter");
    pty_wait(ana, "Bo: hi Ana");

    size_t quiet = pty_traffic(bo).written;
    real_room_miss(ana);
    pty_wait_until(bo, rang, &quiet, "the bell");

    real_room_use_home("Cy");
    struct pty *cy =
        pty_run_with(&((struct pty_options){.width = 160, .height = 45}), "watch", room.code);
    pty_wait(cy, "Bo's turn");
    pty_wait(cy, "watching");
    real_room_resign(bo);
    pty_wait(cy, "Final standings");
    pty_quit(cy);
    finish(ana);
    finish(bo);

    char *watched = real_room_replay(2);
    assert_contains(watched, "\"hp\":1");
    for (int i = 0; i < 2; i++) {
        real_room_use_home(i ? "Ana" : "Bo");

        char *played = real_room_replay(2);
        ck_assert_str_eq(played, watched);
        free(played);
    }
    free(watched);
}
END_TEST

START_TEST(the_clock_counts_down_pauses_and_runs_out)
{
    struct room room = real_room_host("--rules", "standard", NO_CLOCK, "--aim-time", "2400");
    struct pty *ana = join("Ana", &room);

    pty_wait(ana, "you, host");

    struct pty *bo = join("Bo", &room);
    pty_wait(bo, "Ana's turn  35");
    pty_wait(ana, "Space fire");
    pty_press(bo, "P");
    pty_wait(bo, "Only the host");
    pty_press(ana, "P");
    pty_wait(bo, "The room is paused");
    pty_press(ana, "P");
    pty_wait_gone(bo, "paused");
    pty_press(ana, "Esc");
    pty_click_on(ana, "Change the clocks");
    pty_wait(ana, "Seconds to aim");
    pty_press(ana, "Ctrl-U 1 Space 0 Enter");
    pty_press(bo, "\"");
    pty_wait(bo, "Ana is out of time");
    pty_quit(bo);
    pty_quit(ana);
}
END_TEST

START_TEST(the_shop_then_a_rematch)
{
    struct room room = real_room_host("--rules", BRIEF_RULES, "--rounds", "1", "--seed", "1",
                                      "--aim-time", "0", "--shop-time", "0");
    struct pty *ana = join("Ana", &room);

    pty_wait(ana, "you, host");

    struct pty *bo = join("Bo", &room);
    pty_wait(ana, "1500 gold");
    pty_press(ana, "Enter Tab");
    pty_wait(ana, "Still shopping: Bo");
    pty_wait(bo, "1500 gold");
    pty_press(bo, "Tab");
    pty_wait(ana, "Space fire");
    pty_press(ana, "2");
    pty_wait(bo, "Breaker ×3");
    real_room_miss(ana);
    real_room_resign(bo);
    pty_wait(ana, "rematch");
    pty_wait(bo, "rematch");
    pty_press(ana, "r");
    pty_wait(bo, "Ana wants a rematch");
    pty_press(bo, "r");
    pty_wait(ana, "Shop, before round 1");
    pty_wait(bo, "Shop, before round 1");
    pty_quit(ana);
    pty_quit(bo);
}
END_TEST

static void assert_tokens_are_private(const char *replay)
{
    struct error error;
    char path[PATH_SIZE];
    struct stat info;
    size_t count;
    struct private_file *files = private_store_list("tickets", "", &count);

    ck_assert_uint_eq(count, 2);
    for (size_t i = 0; i < count; i++) {
        json_t *seat_token = private_store_get("tickets", files[i].name);
        const char *token = json_string_value(json_object_get(seat_token, "token"));

        ck_assert(private_store_path(path, "tickets", files[i].name, &error) &&
                  stat(path, &info) == 0);
        ck_assert_int_eq(info.st_mode & (S_IRWXG | S_IRWXO), 0);
        ck_assert(token && strlen(token) == 64 && !strstr(replay, token));
        json_decref(seat_token);
    }
    free(files);
}

START_TEST(two_friends_on_one_account_get_two_seats_and_keep_them)
{
    struct pty *first = pty_run("host", BRIEF, "--name", "Ana");

    pty_wait(first, "you, host");

    struct room room = real_room_find();
    struct pty *second = pty_run("join", room.code);
    pty_wait(second, "Ana's turn");
    assert_run(test_run("rooms", "--json"), 0, "\"playing\"");

    struct pty *third = pty_run("join", room.code, "--name", "Cy");
    expect_end(third, 1, "the room is full");

    kill(pty_pid(first), SIGSTOP);
    pty_wait_stopped(first);

    struct pty *again = pty_run("join", room.code, "--name", "Ana");
    real_room_miss(again);
    kill(pty_pid(first), SIGCONT);
    expect_end(first, 0, "taken up from another terminal");

    pty_free(second);
    pty_wait(again, "away");
    second = pty_run("join", room.code);
    real_room_resign(second);
    finish(second);
    finish(again);

    char *replay = real_room_replay(2);
    assert_tokens_are_private(replay);
    free(replay);
}
END_TEST

START_TEST(a_match_is_reopened_with_the_same_seats)
{
    real_room_use_home("Host");

    struct room room = real_room_host(BRIEF, "--record", "match.ndr");
    struct pty *ana = join("Ana", &room);
    pty_wait(ana, "you, host");

    struct pty *bo = join("Bo", &room);
    real_room_miss(ana);
    pty_wait(bo, "Space fire");
    assert_run(test_run("host", "--resume", "match.ndr"), 1, "match.ndr");
    if (_i) {
        real_room_stop(&room, SIGKILL);
    } else {
        pty_press(ana, "Esc");
        pty_click_on(ana, "Adjourn");
        pty_wait(ana, "Adjourn?");
        pty_press(ana, "y");
    }
    expect_end(ana, _i, "to reopen it: neodeol host --resume");
    expect_end(bo, _i, _i ? "has gone" : "adjourned");

    real_room_use_home("Host");
    struct room reopened = real_room_host("--resume", "match.ndr");
    ck_assert_str_eq(reopened.code, room.code);
    real_room_use_home("Thief");
    expect_end(pty_run("join", room.code, "--name", "Bo"), 1, "the room is full");
    bo = join("Bo", &room);
    ana = join("Ana", &room);
    real_room_resign(bo);
    finish(ana);
    finish(bo);
    free(real_room_replay(2));

    struct game *game = must_load("match.ndr");
    ck_assert_int_eq(game->match.phase, PHASE_OVER);
    game_free(game);
    assert_run(test_run("host", "--resume", "match.ndr"), 1, "that match is over");
}
END_TEST

START_TEST(an_unlisted_room_asks_for_its_secret)
{
    struct process process = test_run("host", BRIEF, "--unlisted");
    struct room room = {0};
    char *code = real_room_word_after(process.out, "Room");
    char *secret = real_room_word_after(process.out, "the secret");

    text_format(room.code, sizeof room.code, "%s", code);
    assert_run(test_run("rooms"), 0, "No room is open");

    struct pty *ana = join("Ana", &room);
    pty_wait(ana, "Its secret");
    pty_press(ana, "n o Enter");
    pty_wait(ana, "Try again");
    pty_type(ana, secret);
    pty_sync(ana);
    ck_assert(!pty_shows(ana, secret));
    pty_press(ana, "Enter");
    pty_wait(ana, "you, host");

    struct pty *bo = join("Bo", &room);
    pty_wait(bo, "Its secret");
    pty_press(bo, "Esc");
    expect_end(bo, 0, "");

    pty_press(ana, "Up Up Enter");
    pty_click_on(ana, "easy");
    pty_wait(ana, "Space fire");
    pty_press(ana, "Esc");
    pty_click_on(ana, "Adjourn");
    pty_wait(ana, "Adjourn?");
    pty_press(ana, "y");
    expect_end(ana, 0, "adjourned");
    free(code);
    free(secret);
    test_process_free(&process);
}
END_TEST

static struct pty *open_rooms(const char *name)
{
    real_room_use_home(name);

    struct pty *pty = pty_start(&(struct pty_options){0}, (const char *[]){NULL});
    pty_click_on(pty, "Rooms");
    pty_wait(pty, "Host a room");
    return pty;
}

START_TEST(the_title_screen_hosts_joins_and_watches)
{
    struct pty *ana = open_rooms("Ana");

    pty_press(ana, "Enter");
    pty_wait(ana, "Add a player");
    pty_press(ana, "Enter");
    pty_click_on(ana, "Listed");
    pty_wait(ana, "waiting for a friend");

    struct room room = real_room_find();
    struct pty *cy = open_rooms("Cy");
    pty_click_on(cy, "Enter a code");
    pty_wait(cy, "user@host:CODE");
    pty_type(cy, "neodeol join ");
    pty_type(cy, room.code);
    pty_press(cy, "Enter");
    pty_click_on(cy, "Watch");
    pty_wait(ana, "and 1 watching");

    struct pty *bo = open_rooms("Bo");
    pty_click_on(bo, "1 seat open");
    pty_click_on(bo, "take a seat");
    pty_wait(bo, "Choose a class");
    pty_wait(cy, "Round 1/3");
    real_room_stop(&room, SIGTERM);
    pty_click_on(ana, "Reopen a match");
    pty_click_on(ana, "Bo");
    pty_wait(ana, "or wait until all are back");
    pty_quit(ana);
    pty_quit(bo);
    pty_quit(cy);
}
END_TEST

START_TEST(teams_and_computer_players_come_from_the_command_line)
{
    struct room room = real_room_host("--rules", "standard", NO_CLOCK, "--seats", "4", "--teams",
                                      "1,2,1,2", "ai:easy", "ai:normal");
    struct process process = test_run("rooms", "--json");
    json_t *list = json_loads(process.out, 0, NULL);
    const char *code, *ai;
    int team;

    ck_assert_int_eq(json_unpack(list, "[{ss s[{}{}{}{ss si}]}!]", "code", &code, "seats", "ai",
                                 &ai, "team", &team),
                     0);
    ck_assert_str_eq(code, room.code);
    ck_assert(strcmp(ai, "normal") == 0 && team == 2);
    json_decref(list);
    test_process_free(&process);

    struct pty *ana = join("Ana", &room);
    pty_wait(ana, "team A  you, host");
    pty_press(ana, "Enter");
    real_room_miss(ana);
    pty_wait(ana, "Turn 3/");
    pty_quit(ana);
}
END_TEST

START_TEST(a_socket_that_floods_or_is_never_read_stops_no_match)
{
    struct room room = real_room_host(BRIEF);
    struct pty *ana = join("Ana", &room);
    struct queue rubbish = {0};
    char account[LABEL_SIZE] = "";
    struct error error;

    pty_wait(ana, "you, host");

    struct pty *bo = join("Bo", &room), *cy = pty_run("watch", room.code);
    pty_wait(cy, "Ana's turn");
    kill(pty_pid(cy), SIGSTOP);

    int fd = directory_connect(room.code, account, &error);
    do
        queue_add(&rubbish, room.code, sizeof room.code);
    while (link_write(&rubbish, fd));
    queue_clear(&rubbish);
    close(fd);
    real_room_miss(ana);
    real_room_resign(bo);
    finish(ana);
    finish(bo);
    pty_free(cy);
}
END_TEST

START_TEST(a_client_that_cannot_agree_leaves_a_report)
{
    struct room room = real_room_host(BRIEF);
    struct pty *ana = join("Ana", &room);
    char far[32];

    /* An ssh that gives every shot another hash. */
    test_write("ssh", "\"$NEODEOL_BINARY\" relay | while IFS= read -r line; do\n"
                      "case $line in *'\"state\":'*)\n"
                      "line=${line%%\\\"state*}'\"state\":\"00000000\"}}'; esac\n"
                      "printf '%s\\n' \"$line\"; done\n");
    setenv("NEODEOL_SSH", "sh ssh", 1);
    text_format(far, sizeof far, "far:%s", room.code);
    pty_wait(ana, "you, host");
    real_room_use_home("Bo");

    struct pty *bo = pty_run("join", far);
    real_room_miss(ana);
    ck_assert_int_eq(pty_wait_exit(bo), 1);

    char *report = real_room_word_after(pty_output(bo), "to reproduce it: neodeol verify");
    assert_run(test_run("verify", report), 1, "turn 1 disagrees");
    pty_wait(ana, "away");
    free(report);
    pty_free(bo);
    pty_quit(ana);
}
END_TEST

START_TEST(mistakes_are_told_plainly)
{
    assert_run(test_run("host", "--seats", "7"), 2, "--seats");
    assert_run(test_run("host", "--seats", "2", "ai:easy", "ai:easy"), 2, "none for a person");
    assert_run(test_run("host", "Bo"), 2, "neither ai:LEVEL nor HOST:");
    assert_run(test_run("host", "--resume", "absent.ndr"), 1, "absent.ndr");
    assert_run(test_run("host", "--record", BRIEF_RULES), 1, BRIEF_RULES);
    assert_run(test_run("join", "../K7QM2"), 2, "is not a room's code");
    expect_end(pty_run("join", " k7qm2 "), 1, "there is no room K7QM2");
    ck_assert_uint_eq(real_room_count(), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_test(tests, friends_play_a_match_and_everyone_ends_with_the_replay);
    tcase_add_test(tests, the_clock_counts_down_pauses_and_runs_out);
    tcase_add_test(tests, the_shop_then_a_rematch);
    tcase_add_test(tests, two_friends_on_one_account_get_two_seats_and_keep_them);
    tcase_add_loop_test(tests, a_match_is_reopened_with_the_same_seats, 0, 2);
    tcase_add_test(tests, an_unlisted_room_asks_for_its_secret);
    tcase_add_test(tests, the_title_screen_hosts_joins_and_watches);
    tcase_add_test(tests, teams_and_computer_players_come_from_the_command_line);
    tcase_add_test(tests, a_socket_that_floods_or_is_never_read_stops_no_match);
    tcase_add_test(tests, a_client_that_cannot_agree_leaves_a_report);
    tcase_add_test(tests, mistakes_are_told_plainly);
}
