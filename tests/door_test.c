/* Coming into a room: the handshake, seats, tokens and the lobby. No sockets. */
#include "base/text.h"
#include "format/rulebook.h"
#include "game/content.h"
#include "os/clock.h"
#include "support/hall.h"
#include "support/sample.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define HELLO "{\"t\":\"hello\",\"protocol\":%d,\"oldest\":%d,\"version\":\"%s\",\"name\":\"%s\"}"
#define READY "{\"t\":\"ready\",\"fingerprint\":%u}"

static struct hall *open_seats(int seats)
{
    struct header header = hall_header(seats);
    struct referee_plan plan = hall_plan(&header);

    return hall_open(&plan);
}

static unsigned standard_fingerprint(void)
{
    struct rules *rules = rulebook_builtin("standard");
    unsigned fingerprint = rules->fingerprint;

    free(rules);
    return fingerprint;
}

static struct guest *join_with_token(struct hall *hall, const struct guest *holder)
{
    struct message hello = {.name = "Somebody"};

    memcpy(hello.token, holder->client.hello.token, sizeof hello.token);
    return hall_enter(hall, &hello);
}

/* These lines are protocol 1 as it was released, and must work for ever. */
START_TEST(protocol_1_is_spoken_word_for_word)
{
    struct hall *hall = open_seats(2);
    struct guest *ana = hall_knock(hall, HALL_OWNER);

    hall_line(hall, ana,
              "\r\n {\"t\":\"hello\",\"protocol\":1,\"oldest\":1,\"version\":\"1.0.0\","
              "\"name\":\"Ana\",\"later\":[]} \r");
    const char *news = guest_news(ana);
    assert_contains(news, "{\"t\":\"terms\",\"protocol\":1,\"version\":");
    assert_contains(news, "\"header\":{\"neodeol\":1,\"rules\":\"standard\"");
    ck_assert_msg(!strstr(news, "fingerprint"), "a client could echo it");

    hall_line(hall, ana, READY, standard_fingerprint());
    news = guest_news(ana);
    assert_contains(news, "{\"t\":\"welcome\",\"token\":\"");
    assert_contains(news, "\"seat\":0}\n{\"t\":\"room\",\"code\":\"K7QM2\"");
    assert_contains(news, "{\"name\":\"Ana\",\"ai\":\"\",\"team\":0,\"presence\":\"here\"}");

    hall_join(hall, .name = "Bo");
    news = guest_news(ana);
    assert_contains(news, "{\"t\":\"match\",");
    assert_contains(news, "{\"t\":\"record\",\"record\":{\"t\":\"round\"}}\n");
    assert_contains(news, "{\"t\":\"clock\",\"left\":30000}\n");

    hall_line(hall, ana,
              "{\"t\":\"do\",\"turn\":0,\"record\":"
              "{\"t\":\"shot\",\"angle\":451,\"power\":602,\"weapon\":\"shell\"}}");
    news = guest_news(ana);
    assert_contains(news, "{\"t\":\"record\",\"record\":{\"t\":\"shot\",\"angle\":451,");
    hall_line(hall, ana, "{\"t\":\"from-the-future\"}");
    assert_told(ana, 103);
    ck_assert_ptr_nonnull(ana->peer);
    hall_close(hall);
}
END_TEST

START_TEST(a_mismatch_says_what_to_upgrade)
{
    static const struct {
        int newest, oldest;
        const char *version, *code, *advice;
    } cases[] = {
        {0, 0, "0.9", "\"error\":200", "upgrade your neodeol"},
        {99, 98, "99.0", "\"error\":200", "upgrade the host's neodeol"},
        {1, 1, "0.9", "\"error\":201", "upgrade your neodeol"},
        {99, 1, "10.0", "\"error\":201", "upgrade the host's neodeol"},
    };
    struct hall *hall = open_seats(2);
    struct guest *guest = hall_knock(hall, HALL_OWNER);

    hall_line(hall, guest, HELLO, cases[_i].newest, cases[_i].oldest, cases[_i].version, "Ana");
    if (guest->peer)
        hall_line(hall, guest, READY, standard_fingerprint() ^ 1);

    const char *news = guest_news(guest);
    assert_contains(news, cases[_i].code);
    assert_contains(news, cases[_i].advice);
    ck_assert_ptr_null(guest->peer);
    ck_assert_int_eq(hall_join(hall, .name = "Bo")->client.slot, 0);
    hall_close(hall);
}
END_TEST

START_TEST(newcomers_take_the_lowest_free_seat)
{
    struct hall *hall = open_seats(4);
    struct guest *first = hall_join(hall, .name = "Ana"), *second = hall_join(hall, .name = "Ana");
    struct guest *third = hall_join(hall, .name = "Cy");

    ck_assert_int_eq(second->client.slot, 1);
    ck_assert_str_eq(first->client.room.seats[1].name, "Ana 2");
    ck_assert_uint_eq(strspn(first->client.hello.token, "0123456789abcdef"), 256 / 4);
    ck_assert_str_ne(first->client.hello.token, second->client.hello.token);

    hall_send(hall, first, .kind = MESSAGE_LEAVE);
    ck_assert(client_is_host(&second->client));
    hall_drop(hall, third);
    ck_assert_int_eq(hall_join(hall, .name = "Di")->client.slot, 0);
    ck_assert_int_eq(hall_join(hall, .name = "Ed")->client.slot, 3);
    ck_assert_int_eq(hall_game(hall)->header.seat_count, 4);
    ck_assert_int_eq(hall_join(hall, .name = "Cy")->client.fault, FAULT_FULL);
    hall_close(hall);
}
END_TEST

START_TEST(a_token_reclaims_its_seat_from_a_hanging_connection)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);
    struct message forged = {.name = "Ana"};

    ana->deaf = true;
    memcpy(forged.token, ana->client.hello.token, sizeof forged.token);
    forged.token[TOKEN_SIZE - 2] = forged.token[TOKEN_SIZE - 2] == '0' ? '1' : '0';
    ck_assert_int_eq(hall_enter(hall, &forged)->client.fault, FAULT_FULL);

    struct guest *again = join_with_token(hall, ana);
    ck_assert_int_eq(again->client.slot, 0);
    ck_assert_ptr_null(ana->peer);
    ck_assert_str_eq(bo->client.room.seats[0].name, "Ana");
    ck_assert_uint_eq(bo->client.table.away, 0);
    hall_shoot(hall, again, 450, 500);
    ck_assert_int_eq(hall_game(hall)->match.turn, 1);

    join_with_token(hall, again);
    ck_assert_int_eq(again->client.fault, FAULT_REPLACED);
    ck_assert_ptr_null(strstr(guest_news(bo), ana->client.hello.token));
    hall_close(hall);
}
END_TEST

START_TEST(an_unlisted_room_tells_nothing_without_its_secret)
{
    struct header header = hall_header(3);
    struct referee_plan plan = hall_plan(&header);

    text_format(plan.charter.secret, SECRET_SIZE, "BCDF-2345-GHJK");

    struct hall *hall = hall_open(&plan);
    struct guest *asker = hall_knock(hall, HALL_OWNER);
    hall_line(hall, asker, "{\"t\":\"ask\"}");
    ck_assert_ptr_null(strstr(guest_news(asker), "seats"));

    struct guest *ana = hall_join(hall, .name = "Ana");
    client_offer_secret(&ana->client, "BCDF-2345-GHJX");
    hall_settle(hall);
    ck_assert_int_eq(ana->client.stage, CLIENT_LOCKED);
    ck_assert_ptr_null(strstr(guest_news(ana), "header"));
    ck_assert_int_eq(hall_join(hall, .watch = true)->client.stage, CLIENT_LOCKED);

    client_offer_secret(&ana->client, " bcdf 2345ghjk ");
    hall_settle(hall);
    ck_assert_int_eq(ana->client.slot, 0);
    ck_assert_int_eq(join_with_token(hall, ana)->client.slot, 0);
    hall_close(hall);
}
END_TEST

static struct guest *visit(struct hall *hall, uid_t gate, const char *visitor)
{
    struct guest *guest = hall_knock(hall, gate);

    hall_line(hall, guest, "{\"t\":\"via\",\"visitor\":\"%s\"}", visitor);
    hall_line(hall, guest, HELLO, 1, 1, "1.0.0", "Guest");
    hall_line(hall, guest, READY, standard_fingerprint());
    return guest;
}

START_TEST(a_seat_follows_its_visitor_and_nobody_can_pose_as_one)
{
    struct hall *hall = open_seats(2);
    struct guest *first = visit(hall, HALL_OWNER, "key-a");

    visit(hall, HALL_OWNER, "key-b");
    assert_told(visit(hall, HALL_OWNER, "key-c"), FAULT_FULL);
    assert_told(visit(hall, HALL_OWNER + 1, "key-a"), FAULT_FULL);

    struct guest *poser = hall_knock(hall, HALL_OWNER);
    hall_line(hall, poser, "{\"t\":\"via\",\"visitor\":\"key-c\"}");
    hall_line(hall, poser, "{\"t\":\"via\",\"visitor\":\"key-a\"}");
    assert_told(poser, FAULT_UNEXPECTED);

    const char *news = guest_news(visit(hall, HALL_OWNER, "key-a"));
    assert_contains(news, "\"seat\":0}");
    assert_told(first, FAULT_REPLACED);
    hall_close(hall);
}
END_TEST

START_TEST(the_host_arranges_seats_and_teams_and_starts_early)
{
    struct hall *hall = open_seats(5);
    struct guest *ana = hall_join(hall, .name = "Ana");

    hall_send(hall, ana, .kind = MESSAGE_START);
    assert_told(ana, FAULT_REFUSED);
    hall_send(hall, ana, .kind = MESSAGE_ARRANGE, .seat = 1, .ai = "easy");
    hall_send(hall, ana, .kind = MESSAGE_ARRANGE, .seat = 2, .ai = "easy");
    hall_send(hall, ana, .kind = MESSAGE_ARRANGE, .seat = 4, .ai = "mine.json");
    assert_told(ana, FAULT_REFUSED);

    struct guest *bo = hall_join(hall, .name = "Bo");
    hall_send(hall, bo, .kind = MESSAGE_START);
    assert_told(bo, FAULT_NOT_HOST);
    hall_send(hall, ana, .kind = MESSAGE_ARRANGE, .seat = 3, .ai = "easy");
    assert_told(ana, FAULT_REFUSED);
    hall_send(hall, ana, .kind = MESSAGE_ARRANGE, .seat = 1);
    for (int seat = 0; seat < 4; seat++)
        hall_send(hall, ana, .kind = MESSAGE_TEAM, .seat = seat, .team = 1);
    hall_send(hall, ana, .kind = MESSAGE_START);
    assert_told(ana, FAULT_REFUSED);
    hall_send(hall, ana, .kind = MESSAGE_TEAM, .seat = 2, .team = 2);
    hall_send(hall, ana, .kind = MESSAGE_START);

    const struct game *game = bo->client.table.game;
    assert_in_step(hall, bo);
    ck_assert_int_eq(game->header.seat_count, 3);
    ck_assert_uint_eq(bo->client.table.mine, 1 << 2);
    ck_assert_str_eq(game->ai[1], "easy");
    ck_assert_int_eq(game->match.setup.teams[0], game->match.setup.teams[2]);
    ck_assert_int_ne(game->match.setup.teams[0], game->match.setup.teams[1]);
    hall_close(hall);
}
END_TEST

START_TEST(a_room_carries_its_mod_whole)
{
    struct header header = hall_header(2);
    struct referee_plan plan = hall_plan(&header);
    struct error error;

    test_write("nukes.json", ENDLESS_NUKES);
    ck_assert_int_eq(content_rules(&header, "nukes.json", &error), LOOKUP_FOUND);
    remove("nukes.json");

    struct hall *hall = hall_open(&plan);
    struct guest *ana = hall_join(hall, .name = "Ana"), *bo = hall_join(hall, .name = "Bo");
    hall_line(hall, ana,
              "{\"t\":\"do\",\"turn\":0,\"record\":"
              "{\"t\":\"shot\",\"angle\":450,\"power\":500,\"weapon\":\"nuke\"}}");
    assert_in_step(hall, bo);

    const struct game *game = bo->client.table.game;
    ck_assert(json_equal(game->header.mod, header.mod));
    ck_assert_int_eq(match_stock(&game->match, 0, hall_last_shot(hall)->command.weapon), ENDLESS);
    ck_assert_int_gt(hall_last_shot(hall)->command.weapon, 0);
    hall_close(hall);
    header_free(&header);
}
END_TEST

START_TEST(a_room_sleeps_in_its_lobby_and_ends_when_long_empty)
{
    struct hall *hall = open_seats(3);
    struct guest *ana = hall_join(hall, .name = "Ana"), *mute = hall_knock(hall, HALL_OWNER);

    hall_pass(hall, 2 * REFEREE_EMPTY_TIME);
    assert_told(mute, FAULT_IDLE);
    ck_assert(hall->due == CLOCK_NEVER && !referee_closing(hall->referee));
    hall_drop(hall, ana);
    hall_pass(hall, REFEREE_EMPTY_TIME - 1);
    ck_assert(!referee_closing(hall->referee));
    hall_pass(hall, 1);
    ck_assert(referee_finished(hall->referee));
    hall_close(hall);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, protocol_1_is_spoken_word_for_word);
    tcase_add_loop_test(tests, a_mismatch_says_what_to_upgrade, 0, 4);
    tcase_add_test(tests, newcomers_take_the_lowest_free_seat);
    tcase_add_test(tests, a_token_reclaims_its_seat_from_a_hanging_connection);
    tcase_add_test(tests, an_unlisted_room_tells_nothing_without_its_secret);
    tcase_add_test(tests, a_seat_follows_its_visitor_and_nobody_can_pose_as_one);
    tcase_add_test(tests, the_host_arranges_seats_and_teams_and_starts_early);
    tcase_add_test(tests, a_room_carries_its_mod_whole);
    tcase_add_test(tests, a_room_sleeps_in_its_lobby_and_ends_when_long_empty);
}
