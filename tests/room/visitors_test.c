/* A gate's visitors at the referee: who is kept out, and who is idle. No sockets. */
#include "format/rules/rule_file.h"
#include "support/room/fake_room.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define HELLO(more) "{\"t\":\"hello\",\"protocol\":1,\"oldest\":1,\"version\":\"1\"," more "}"
#define READY "{\"t\":\"ready\",\"fingerprint\":%u}"

enum { IDLE_SECONDS = 5, IDLE = IDLE_SECONDS * 1000 };

static struct fake_room *open_gated(void)
{
    struct header header = fake_room_header(2);
    struct referee_config config = fake_room_config(&header);

    config.gated = true;
    return fake_room_open(&config);
}

/* Comes in as a gate's relay brings a visitor in. `fingerprint` is that of the room's rules. */
static struct fake_client *relay(struct fake_room *fake, const char *visitor, bool watch,
                                 uint32_t fingerprint)
{
    struct fake_client *member = fake_room_connect_raw(fake, FAKE_ROOM_ACCOUNT);

    fake_room_line(fake, member, "{\"t\":\"via\",\"visitor\":\"%s\",\"idle\":%d}", visitor,
                   IDLE_SECONDS);
    fake_room_line(fake, member, HELLO("\"watch\":%s"), watch ? "true" : "false");
    fake_room_line(fake, member, READY, fingerprint);
    return member;
}

START_TEST(a_gates_room_admits_no_other_unix_user)
{
    struct fake_room *fake = open_gated();
    struct fake_client *other = fake_room_connect_raw(fake, FAKE_ROOM_ACCOUNT + 1);

    fake_room_settle(fake);
    assert_told(other, FAULT_BARRED);
    ck_assert_ptr_null(other->peer);
    ck_assert_int_eq(fake_room_join(fake, .name = "Ana")->client.slot, 0);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_relayed_visitor_is_idle_only_while_the_match_waits_for_them)
{
    struct rules *rules = rule_file_builtin("standard");
    struct fake_room *fake = open_gated();
    struct fake_client *ana = fake_room_join(fake, .name = "Ana"),
                       *spectator = relay(fake, "cy", true, rules->fingerprint);

    fake_room_pass(fake, 2 * IDLE);

    struct fake_client *player = relay(fake, "bo", false, rules->fingerprint);
    fake_room_pass(fake, 2 * IDLE);
    fake_room_shoot(fake, ana, 450, POWER_MAX);
    fake_room_pass(fake, IDLE - 1);
    ck_assert_ptr_nonnull(player->peer);
    fake_room_pass(fake, 1);
    assert_told(player, FAULT_IDLE);
    ck_assert(!player->peer && spectator->peer);
    fake_room_close(fake);
    free(rules);
}
END_TEST

START_TEST(an_openers_header_cannot_seat_them_under_anothers_name)
{
    struct header header = fake_room_header(3);
    struct referee_config config = fake_room_config(&header);
    struct rules *rules = rule_file_builtin("standard");

    strcpy(header.seats[0].name, "Ana");
    strcpy(config.state.claims[0].token, "kept");

    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *opener = fake_room_connect_raw(fake, FAKE_ROOM_ACCOUNT);

    fake_room_line(fake, opener, "{\"t\":\"via\",\"visitor\":\"eve\"}");
    fake_room_line(fake, opener, HELLO("\"name\":\"Eve\",\"token\":\"kept\""));
    fake_room_line(fake, opener, READY, rules->fingerprint);

    const struct room *room = &fake_room_join(fake, .watch = true)->client.room;
    ck_assert_str_eq(room->seats[0].name, "Eve");
    fake_room_close(fake);
    free(rules);
}
END_TEST

static bool is_named_bo(const char *visitor, const char *name)
{
    (void)visitor;
    return strcmp(name, "Bo") == 0;
}

START_TEST(an_opponent_from_the_lobby_cannot_bear_a_visitors_name)
{
    struct header header = fake_room_header(4);
    struct referee_config config = fake_room_config(&header);
    json_t *bo = json_pack("{s:s, s:s}", "extends", "easy", "title", "Bo"),
           *rex = json_pack("{s:s, s:s}", "extends", "easy", "title", "Rex");

    config.hooks.is_anothers_name = is_named_bo;

    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana");

    fake_room_send(fake, ana, .kind = MESSAGE_ARRANGE, .seat = 1, .ai = "bo", .brain = bo);
    fake_room_send(fake, ana, .kind = MESSAGE_ARRANGE, .seat = 2, .ai = "rex", .brain = rex);
    ck_assert_str_eq(ana->client.room.seats[1].name, "Computer");
    ck_assert_str_eq(ana->client.room.seats[2].name, "Rex");
    json_decref(bo);
    json_decref(rex);
    fake_room_close(fake);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_opponent_from_the_lobby_cannot_bear_a_visitors_name);
    tcase_add_test(tests, a_gates_room_admits_no_other_unix_user);
    tcase_add_test(tests, an_openers_header_cannot_seat_them_under_anothers_name);
    tcase_add_test(tests, a_relayed_visitor_is_idle_only_while_the_match_waits_for_them);
}
