/* Coming into a room: the handshake, seats, tokens and the lobby. No sockets. */
#include "base/text.h"
#include "format/rules/rule_file.h"
#include "game/content.h"
#include "os/clock.h"
#include "support/room/fake_room.h"
#include "support/sample.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define HELLO "{\"t\":\"hello\",\"protocol\":%d,\"oldest\":%d,\"version\":\"%s\",\"name\":\"%s\"}"
#define READY "{\"t\":\"ready\",\"fingerprint\":%u}"

static struct fake_room *open_seats(int seats)
{
    struct header header = fake_room_header(seats);
    struct referee_config config = fake_room_config(&header);

    return fake_room_open(&config);
}

static unsigned standard_fingerprint(void)
{
    struct rules *rules = rule_file_builtin("standard");
    unsigned fingerprint = rules->fingerprint;

    free(rules);
    return fingerprint;
}

static struct fake_client *join_with_token(struct fake_room *fake, const struct fake_client *holder)
{
    struct message hello = {.name = "Somebody"};

    memcpy(hello.token, holder->client.hello.token, sizeof hello.token);
    return fake_room_enter(fake, &hello);
}

START_TEST(one_name_in_two_spellings_is_numbered)
{
    struct fake_room *fake = open_seats(2);
    struct message first = {.name = "Zoé"}, second = {.name = "zoe\u0301\u00A0"};

    fake_room_enter(fake, &first);
    ck_assert_str_eq(fake_room_enter(fake, &second)->client.room.seats[1].name, "zoé 2");
    fake_room_close(fake);
}
END_TEST

/* These lines are protocol 1 as it was released, and must work for ever. */
START_TEST(protocol_1_is_spoken_word_for_word)
{
    struct fake_room *fake = open_seats(2);
    struct fake_client *ana = fake_room_connect_raw(fake, FAKE_ROOM_ACCOUNT);

    fake_room_line(fake, ana,
                   "\r\n {\"t\":\"hello\",\"protocol\":1,\"oldest\":1,\"version\":\"1.0.0\","
                   "\"name\":\"Ana\",\"later\":[]} \r");
    const char *news = fake_client_received(ana);
    assert_contains(news, "{\"t\":\"terms\",\"protocol\":1,\"version\":");
    assert_contains(news, "\"header\":{\"neodeol\":4,\"rules\":\"standard\"");
    ck_assert_msg(!strstr(news, "fingerprint"), "a client could echo it");

    fake_room_line(fake, ana, READY, standard_fingerprint());
    news = fake_client_received(ana);
    assert_contains(news, "{\"t\":\"welcome\",\"token\":\"");
    assert_contains(news, "\"seat\":0}\n{\"t\":\"room\",\"code\":\"K7QM2\"");
    assert_contains(news, "{\"name\":\"Ana\",\"ai\":\"\",\"team\":0,\"presence\":\"here\","
                          "\"rating\":0,\"change\":0}");

    fake_room_join(fake, .name = "Bo");
    news = fake_client_received(ana);
    assert_contains(news, "{\"t\":\"match\",");
    assert_contains(news, "{\"t\":\"record\",\"record\":{\"t\":\"round\"}}\n");
    assert_contains(news, "{\"t\":\"clock\",\"left\":30000}\n");

    fake_room_line(fake, ana,
                   "{\"t\":\"do\",\"turn\":0,\"record\":"
                   "{\"t\":\"shot\",\"angle\":451,\"power\":602,\"weapon\":\"shell\"}}");
    news = fake_client_received(ana);
    assert_contains(news, "{\"t\":\"record\",\"record\":{\"t\":\"shot\",\"angle\":451,");
    fake_room_line(fake, ana, "{\"t\":\"from-the-future\"}");
    assert_told(ana, 103);
    ck_assert_ptr_nonnull(ana->peer);
    fake_room_close(fake);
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
    struct fake_room *fake = open_seats(2);
    struct fake_client *member = fake_room_connect_raw(fake, FAKE_ROOM_ACCOUNT);

    fake_room_line(fake, member, HELLO, cases[_i].newest, cases[_i].oldest, cases[_i].version,
                   "Ana");
    if (member->peer)
        fake_room_line(fake, member, READY, standard_fingerprint() ^ 1);

    const char *news = fake_client_received(member);
    assert_contains(news, cases[_i].code);
    assert_contains(news, cases[_i].advice);
    ck_assert_ptr_null(member->peer);
    ck_assert_int_eq(fake_room_join(fake, .name = "Bo")->client.slot, 0);
    fake_room_close(fake);
}
END_TEST

START_TEST(newcomers_take_the_lowest_free_seat)
{
    struct fake_room *fake = open_seats(4);
    struct fake_client *first = fake_room_join(fake, .name = "Ana"),
                       *second = fake_room_join(fake, .name = "Ana");
    struct fake_client *third = fake_room_join(fake, .name = "Cy");

    ck_assert_int_eq(second->client.slot, 1);
    ck_assert_str_eq(first->client.room.seats[1].name, "Ana 2");
    ck_assert_uint_eq(strspn(first->client.hello.token, "0123456789abcdef"), 256 / 4);
    ck_assert_str_ne(first->client.hello.token, second->client.hello.token);

    fake_room_send(fake, first, .kind = MESSAGE_LEAVE);
    ck_assert(client_is_owner(&second->client));
    fake_room_drop(fake, third);
    ck_assert_int_eq(fake_room_join(fake, .name = "Di")->client.slot, 0);
    ck_assert_int_eq(fake_room_join(fake, .name = "Ed")->client.slot, 3);
    ck_assert_int_eq(fake_room_game(fake)->header.seat_count, 4);
    ck_assert_int_eq(fake_room_join(fake, .name = "Cy")->client.fault, FAULT_FULL);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_token_reclaims_its_seat_from_a_hanging_connection)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);
    struct message forged = {.name = "Ana"};

    ana->stalled = true;
    memcpy(forged.token, ana->client.hello.token, sizeof forged.token);
    forged.token[TOKEN_SIZE - 2] = forged.token[TOKEN_SIZE - 2] == '0' ? '1' : '0';
    ck_assert_int_eq(fake_room_enter(fake, &forged)->client.fault, FAULT_FULL);

    struct fake_client *again = join_with_token(fake, ana);
    ck_assert_int_eq(again->client.slot, 0);
    ck_assert_ptr_null(ana->peer);
    ck_assert_str_eq(bo->client.room.seats[0].name, "Ana");
    ck_assert_uint_eq(bo->client.source.away, 0);
    fake_room_shoot(fake, again, 450, 500);
    ck_assert_int_eq(fake_room_game(fake)->match.turn, 1);

    join_with_token(fake, again);
    ck_assert_int_eq(again->client.fault, FAULT_REPLACED);
    ck_assert_ptr_null(strstr(fake_client_received(bo), ana->client.hello.token));
    fake_room_close(fake);
}
END_TEST

START_TEST(an_unlisted_room_tells_nothing_without_its_secret)
{
    struct header header = fake_room_header(3);
    struct referee_config config = fake_room_config(&header);

    text_format(config.state.secret, SECRET_SIZE, "BCDF-2345-GHJK");

    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *asker = fake_room_connect_raw(fake, FAKE_ROOM_ACCOUNT);
    fake_room_line(fake, asker, "{\"t\":\"ask\"}");
    ck_assert_ptr_null(strstr(fake_client_received(asker), "seats"));

    struct fake_client *ana = fake_room_join(fake, .name = "Ana");
    client_offer_secret(&ana->client, "BCDF-2345-GHJX");
    fake_room_settle(fake);
    ck_assert_int_eq(ana->client.stage, CLIENT_NEEDS_SECRET);
    ck_assert_ptr_null(strstr(fake_client_received(ana), "header"));
    ck_assert_int_eq(fake_room_join(fake, .watch = true)->client.stage, CLIENT_NEEDS_SECRET);

    client_offer_secret(&ana->client, " bcdf 2345ghjk ");
    fake_room_settle(fake);
    ck_assert_int_eq(ana->client.slot, 0);
    ck_assert_int_eq(join_with_token(fake, ana)->client.slot, 0);
    fake_room_close(fake);
}
END_TEST

static struct fake_client *visit(struct fake_room *fake, uid_t gate, const char *visitor)
{
    struct fake_client *member = fake_room_connect_raw(fake, gate);

    fake_room_line(fake, member, "{\"t\":\"via\",\"visitor\":\"%s\"}", visitor);
    fake_room_line(fake, member, HELLO, 1, 1, "1.0.0", "Guest");
    fake_room_line(fake, member, READY, standard_fingerprint());
    return member;
}

START_TEST(a_seat_follows_its_visitor_and_nobody_can_pose_as_one)
{
    struct fake_room *fake = open_seats(2);
    struct fake_client *first = visit(fake, FAKE_ROOM_ACCOUNT, "key-a");

    visit(fake, FAKE_ROOM_ACCOUNT, "key-b");
    assert_told(visit(fake, FAKE_ROOM_ACCOUNT, "key-c"), FAULT_FULL);
    assert_told(visit(fake, FAKE_ROOM_ACCOUNT + 1, "key-a"), FAULT_FULL);

    struct fake_client *poser = fake_room_connect_raw(fake, FAKE_ROOM_ACCOUNT);
    fake_room_line(fake, poser, "{\"t\":\"via\",\"visitor\":\"key-c\"}");
    fake_room_line(fake, poser, "{\"t\":\"via\",\"visitor\":\"key-a\"}");
    assert_told(poser, FAULT_UNEXPECTED);

    const char *news = fake_client_received(visit(fake, FAKE_ROOM_ACCOUNT, "key-a"));
    assert_contains(news, "\"seat\":0}");
    assert_told(first, FAULT_REPLACED);
    fake_room_close(fake);
}
END_TEST

START_TEST(the_owner_arranges_seats_and_teams_and_starts_early)
{
    struct fake_room *fake = open_seats(5);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana");

    fake_room_send(fake, ana, .kind = MESSAGE_START);
    assert_told(ana, FAULT_REFUSED);
    fake_room_send(fake, ana, .kind = MESSAGE_ARRANGE, .seat = 1, .ai = "easy");
    fake_room_send(fake, ana, .kind = MESSAGE_ARRANGE, .seat = 2, .ai = "easy");
    fake_room_send(fake, ana, .kind = MESSAGE_ARRANGE, .seat = 4, .ai = "mine.json");
    assert_told(ana, FAULT_REFUSED);

    struct fake_client *bo = fake_room_join(fake, .name = "Bo");
    fake_room_send(fake, bo, .kind = MESSAGE_START);
    assert_told(bo, FAULT_NOT_OWNER);
    fake_room_send(fake, ana, .kind = MESSAGE_ARRANGE, .seat = 3, .ai = "easy");
    assert_told(ana, FAULT_REFUSED);
    fake_room_send(fake, ana, .kind = MESSAGE_ARRANGE, .seat = 1);
    for (int seat = 0; seat < 4; seat++)
        fake_room_send(fake, ana, .kind = MESSAGE_TEAM, .seat = seat, .team = 1);
    fake_room_send(fake, ana, .kind = MESSAGE_START);
    assert_told(ana, FAULT_REFUSED);
    fake_room_send(fake, ana, .kind = MESSAGE_TEAM, .seat = 2, .team = 2);
    fake_room_send(fake, ana, .kind = MESSAGE_START);

    const struct game *game = bo->client.source.game;
    assert_in_step(fake, bo);
    ck_assert_int_eq(game->header.seat_count, 3);
    ck_assert_uint_eq(bo->client.source.mine, 1 << 2);
    ck_assert_str_eq(game->ai[1], "easy");
    ck_assert_int_eq(game->match.setup.teams[0], game->match.setup.teams[2]);
    ck_assert_int_ne(game->match.setup.teams[0], game->match.setup.teams[1]);
    fake_room_close(fake);
}
END_TEST

START_TEST(the_owner_seats_an_opponent_of_their_own)
{
    struct fake_room *fake = open_seats(2);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana");
    json_t *wrong = json_pack("{s:s}", "extends", "../rex.json"), *leaves = json_array();
    json_t *brain = json_pack("{s:s, s:{s:o}}", "title", "Rex", "turn", "selector", leaves);

    while (json_dumpb(brain, NULL, 0, JSON_COMPACT) < WIRE_SHORT_LINE)
        json_array_append_new(
            leaves, json_pack("{s:s, s:s}", "do", "fire", "label", "a leaf to make the file long"));
    fake_room_send(fake, ana, .kind = MESSAGE_ARRANGE, .seat = 1, .ai = "rex", .brain = wrong);
    assert_told(ana, FAULT_REFUSED);
    fake_room_send(fake, ana, .kind = MESSAGE_ARRANGE, .seat = 1, .ai = "rex", .brain = brain);
    ck_assert_str_eq(ana->client.room.seats[1].name, "Rex");
    fake_room_send(fake, ana, .kind = MESSAGE_START);
    ck_assert(json_equal(ana->client.source.game->header.seats[1].tree, brain));
    json_decref(wrong);
    json_decref(brain);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_room_carries_its_mod_whole)
{
    struct header header = fake_room_header(2);
    struct referee_config config = fake_room_config(&header);
    struct error error;

    test_write("nukes.json", ENDLESS_NUKES);
    ck_assert_int_eq(content_rules(&header, "nukes.json", &error), LOOKUP_FOUND);
    remove("nukes.json");

    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana"),
                       *bo = fake_room_join(fake, .name = "Bo");
    fake_room_line(fake, ana,
                   "{\"t\":\"do\",\"turn\":0,\"record\":"
                   "{\"t\":\"shot\",\"angle\":450,\"power\":500,\"weapon\":\"nuke\"}}");
    assert_in_step(fake, bo);

    const struct game *game = bo->client.source.game;
    ck_assert(json_equal(game->header.mod, header.mod));
    ck_assert_int_eq(match_stock(&game->match, 0, fake_room_last_shot(fake)->command.weapon),
                     ENDLESS);
    ck_assert_int_gt(fake_room_last_shot(fake)->command.weapon, 0);
    fake_room_close(fake);
    header_free(&header);
}
END_TEST

START_TEST(an_idle_lobby_never_wakes_and_ends_when_long_empty)
{
    struct fake_room *fake = open_seats(3);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana"),
                       *mute = fake_room_connect_raw(fake, FAKE_ROOM_ACCOUNT);

    fake_room_pass(fake, 2 * ROOM_EMPTY_TIME);
    assert_told(mute, FAULT_IDLE);
    ck_assert(fake->due == CLOCK_NEVER && !referee_closing(fake->referee));
    fake_room_drop(fake, ana);
    fake_room_pass(fake, ROOM_EMPTY_TIME - 1);
    ck_assert(!referee_closing(fake->referee));
    fake_room_pass(fake, 1);
    ck_assert(referee_finished(fake->referee));
    fake_room_close(fake);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, one_name_in_two_spellings_is_numbered);
    tcase_add_test(tests, protocol_1_is_spoken_word_for_word);
    tcase_add_loop_test(tests, a_mismatch_says_what_to_upgrade, 0, 4);
    tcase_add_test(tests, newcomers_take_the_lowest_free_seat);
    tcase_add_test(tests, a_token_reclaims_its_seat_from_a_hanging_connection);
    tcase_add_test(tests, an_unlisted_room_tells_nothing_without_its_secret);
    tcase_add_test(tests, a_seat_follows_its_visitor_and_nobody_can_pose_as_one);
    tcase_add_test(tests, the_owner_arranges_seats_and_teams_and_starts_early);
    tcase_add_test(tests, the_owner_seats_an_opponent_of_their_own);
    tcase_add_test(tests, a_room_carries_its_mod_whole);
    tcase_add_test(tests, an_idle_lobby_never_wakes_and_ends_when_long_empty);
}
