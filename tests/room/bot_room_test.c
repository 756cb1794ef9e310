/* Bots in rooms. */
#include "support/room/fake_room.h"
#include "support/room/real_room.h"

#include <stdlib.h>
#include <string.h>

static const char at_its_feet[] =
    "while read -r line; do echo '{\"t\":\"shot\",\"angle\":900,\"power\":77}'; done";

START_TEST(a_bot_takes_a_seat_under_a_marked_name)
{
    real_room_use_home("Ana");

    struct pty *ana = pty_run("host", BRIEF);
    pty_wait(ana, "waiting for a friend");

    struct room room = real_room_find();
    real_room_use_home("Bo");

    struct pty *bo = pty_run("join", "--bot", at_its_feet, room.code);
    pty_wait(ana, "Bo (bot)");
    real_room_miss(ana);
    pty_wait(bo, "rematch");
    pty_wait(ana, "rematch");
    pty_quit(bo);
    pty_quit(ana);

    real_room_use_home("Ana");
    char *replay = real_room_replay(2);
    assert_contains(replay, "{\"name\":\"Bo (bot)\",\"bot\":true}");
    assert_contains(replay, "\"angle\":900,\"power\":77");
    ck_assert(!strstr(replay, "while read"));
    free(replay);
}
END_TEST

START_TEST(a_rated_duel_refuses_a_bot)
{
    struct header header = fake_room_header(2);
    struct referee_config config = fake_room_config(&header);

    config.state.rated = true;

    struct fake_room *fake = fake_room_open(&config);
    assert_told(fake_room_join(fake, .name = "Bo", .bot = true), FAULT_BARRED);
    ck_assert_int_eq(fake_room_join(fake, .name = "Ana")->client.slot, 0);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_bot_cannot_take_over_from_a_person)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);
    struct message hello = {.name = "Bo", .bot = true};

    memcpy(hello.token, bo->client.hello.token, sizeof hello.token);
    assert_told(fake_room_enter(fake, &hello), FAULT_BARRED);
    ck_assert_ptr_nonnull(bo->peer);
    fake_room_close(fake);
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_test(tests, a_bot_takes_a_seat_under_a_marked_name);
    tcase_add_test(tests, a_rated_duel_refuses_a_bot);
    tcase_add_test(tests, a_bot_cannot_take_over_from_a_person);
}
