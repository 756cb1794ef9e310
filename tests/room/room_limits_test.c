/* A room's limits: whatever one peer does harms only that peer. No sockets. */
#include "base/arith.h"
#include "base/text.h"
#include "sim/trig.h"
#include "support/room/fake_room.h"
#include "support/test.h"

#include <string.h>

#define DO(turn, record) "{\"t\":\"do\",\"turn\":" #turn ",\"record\":" record "}"
#define SHOT(more) "{\"t\":\"shot\",\"angle\":450,\"power\":500,\"weapon\":\"shell\"" more "}"

static void assert_unharmed(struct fake_room *fake, struct fake_client *ana)
{
    ck_assert_int_eq(fake_room_game(fake)->match.turn, 0);
    fake_room_shoot(fake, ana, 450, POWER_MAX);
    ck_assert_int_eq(fake_room_game(fake)->match.turn, 1);
    assert_in_step(fake, ana);
}

static const struct {
    const char *line;
    enum fault fault;
    bool fatal;
} bad_messages[] = {
    {DO(0, SHOT("")), FAULT_OUT_OF_TURN, false},
    {DO(0, SHOT(",\"slot\":0")), FAULT_OUT_OF_TURN, false},
    {DO(1, SHOT("")), FAULT_OUT_OF_TURN, false},
    {DO(0, "{\"t\":\"round\"}"), FAULT_REFUSED, false},
    {DO(0, "{\"t\":\"seat\",\"slot\":0,\"ai\":\"easy\"}"), FAULT_REFUSED, false},
    {DO(0, "{\"t\":\"buy\",\"slot\":1,\"what\":\"breaker\"}"), FAULT_OUT_OF_TURN, false},
    {DO(0, "{\"t\":\"shot\"}"), FAULT_MALFORMED, false},
    {"{\"t\":\"clocks\",\"aimTime\":1,\"shopTime\":1}", FAULT_NOT_OWNER, false},
    {"{\"t\":\"record\",\"record\":" SHOT("") "}", FAULT_UNKNOWN, false},
    {"{\"t\":\"ready\",\"fingerprint\":1}", FAULT_UNEXPECTED, true},
    {"{\"t\":\"aim\",\"turn\":0,\"angle\":-1,\"power\":0,\"charge\":0}", FAULT_MALFORMED, true},
    {"{\"t\":\"do\",\"turn\":1e99,\"record\":{}}", FAULT_MALFORMED, true},
    {"{\"t\":\"say\",\"text\":\"\xff\"}", FAULT_MALFORMED, true},
    {"{\"t\":\"say\"", FAULT_MALFORMED, true},
    {"[]", FAULT_MALFORMED, true},
    {"GET / HTTP/1.0", FAULT_MALFORMED, true},
};

START_TEST(a_bad_message_harms_only_its_sender)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);

    fake_room_line(fake, bo, "%s", bad_messages[_i].line);
    assert_told(bo, bad_messages[_i].fault);
    ck_assert_int_eq(!bo->peer, bad_messages[_i].fatal);
    assert_unharmed(fake, ana);
    fake_room_close(fake);
}
END_TEST

START_TEST(only_the_seated_give_commands)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);
    struct fake_client *stranger = fake_room_connect_raw(fake, FAKE_ROOM_ACCOUNT),
                       *cy = fake_room_join(fake, .watch = true);

    fake_room_line(fake, stranger, DO(0, SHOT("")));
    assert_told(stranger, FAULT_UNEXPECTED);
    fake_room_line(fake, cy, DO(0, SHOT("")));
    assert_told(cy, FAULT_NO_SEAT);
    fake_room_send(fake, cy, .kind = MESSAGE_ADJOURN);
    assert_told(cy, FAULT_NO_SEAT);
    assert_unharmed(fake, ana);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_player_cannot_set_the_checks)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);

    fake_room_line(fake, ana, DO(0, SHOT(",\"checksum\":\"00000000\",\"state\":\"00000000\"")));
    ck_assert_int_eq(fake_room_game(fake)->match.turn, 1);
    assert_in_step(fake, bo);
    fake_room_close(fake);
}
END_TEST

START_TEST(an_endless_line_is_refused_before_it_ends)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);
    char bytes[WIRE_SHORT_LINE + 1];

    memset(bytes, '[', sizeof bytes);
    referee_receive(fake->referee, bo->peer, bytes, sizeof bytes, fake->now);
    fake_room_settle(fake);
    ck_assert_int_eq(bo->client.fault, FAULT_TOO_LONG);
    assert_unharmed(fake, ana);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_flood_does_not_reach_the_others)
{
    static const char *const lines[] = {"{\"t\":\"say\",\"text\":\"spam\"}", "",
                                        "{\"t\":\"shown\",\"count\":0}", DO(0, SHOT(""))};
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);

    fake_client_received(ana);
    for (int i = 0; i < 1000 && bo->peer; i++)
        fake_room_line(fake, bo, "%s", lines[_i]);
    ck_assert_int_eq(bo->client.fault, FAULT_FLOOD);
    ck_assert_uint_lt(strlen(fake_client_received(ana)), 1000);
    assert_unharmed(fake, ana);
    fake_room_close(fake);
}
END_TEST

START_TEST(many_unfinished_handshakes_do_not_keep_a_player_out)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);

    fake_room_drop(fake, ana);
    for (int i = 0; i <= REFEREE_MAX_WATCHERS; i++)
        ck_assert_int_eq(fake_room_join(fake, .watch = true)->client.fault,
                         i < REFEREE_MAX_WATCHERS ? FAULT_NONE : FAULT_FULL);
    for (int i = 0; i < REFEREE_MAX_PEERS; i++)
        fake_room_connect_raw(fake, FAKE_ROOM_ACCOUNT + 1);
    fake_room_return(fake, ana);
    assert_unharmed(fake, ana);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_client_that_stops_reading_delays_nobody_and_its_queue_is_bounded)
{
    struct header header = fake_room_header(3);
    struct referee_config config = fake_room_config(&header);
    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana"),
                       *bo = fake_room_join(fake, .name = "Bo");
    struct fake_client *cy = fake_room_join(fake, .name = "Cy");
    struct fake_client *seats[] = {ana, bo, cy};
    char chatter[CHAT_SIZE] = "";

    /* Ana gets less time than a shot takes to show, and from then on none. */
    fake_room_shoot(fake, ana, 450, POWER_MAX);
    ana->stalled = true;
    fake_room_shoot(fake, seats[fake_room_game(fake)->match.active], 450, POWER_MAX);
    fake_room_pass(fake, 2000);
    ck_assert_int_gt(fake_room_countdown(fake, bo), 0);
    fake_room_shoot(fake, seats[fake_room_game(fake)->match.active], 450, POWER_MAX);
    ck_assert_int_eq(fake_room_countdown(fake, bo), 1000 * DEFAULT_AIM_TIME);

    memset(chatter, 'x', sizeof chatter - 1);
    for (int i = 0; i < 1000; i++) {
        bo->client.ops.say(&bo->client.source, chatter);
        fake_room_pass(fake, 1000);
    }
    ck_assert_uint_gt(queue_size(&cy->received), 4 * REFEREE_MAX_BACKLOG);
    ck_assert_uint_lt(queue_size(referee_output(fake->referee, ana->peer, fake->now)),
                      REFEREE_MAX_BACKLOG + WIRE_SHORT_LINE);
    ana->stalled = false;
    fake_room_settle(fake);
    assert_in_step(fake, ana);
    fake_room_close(fake);
}
END_TEST

START_TEST(names_and_chat_arrive_as_plain_text)
{
    struct header header = fake_room_header(3);
    struct referee_config config = fake_room_config(&header);
    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana"),
                       *bo = fake_room_join(fake, .name = "B\033[2Jo");
    struct notice notice, last = {"", ""};

    fake_room_line(
        fake, bo, "%s",
        "{\"t\":\"say\",\"name\":\"Ana\",\"text\":\"%n\\u001b]0;x\\u0007\\u009b\\n\\u202e\"}");
    while (match_source_take_notice(&ana->client.source, &notice))
        last = notice;
    ck_assert_str_eq(last.from, "B?[2Jo");
    ck_assert_str_eq(last.text, "%n?]0;x????");
    ck_assert_str_eq(ana->client.room.seats[1].name, "B?[2Jo");
    fake_room_close(fake);
}
END_TEST

START_TEST(team_talk_is_sent_to_the_team_alone)
{
    struct header header = fake_room_header(4);
    struct notice notice, last = {"", ""};

    header.seats[0].team = header.seats[2].team = 1;

    struct referee_config config = fake_room_config(&header);
    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana"),
                       *bo = fake_room_join(fake, .name = "Bo"),
                       *cy = fake_room_join(fake, .name = "Cy"),
                       *di = fake_room_join(fake, .name = "Di"),
                       *eve = fake_room_join(fake, .name = "Eve", .watch = true);

    ck_assert(!bo->client.ops.say_to_team && !eve->client.ops.say_to_team);
    ana->client.ops.say_to_team(&ana->client.source, "aim at the prop");
    fake_room_send(fake, bo, .kind = MESSAGE_CONFER, .text = "aim at nothing");
    fake_room_send(fake, eve, .kind = MESSAGE_CONFER, .text = "let me in");
    assert_told(eve, FAULT_NO_SEAT);
    while (match_source_take_notice(&cy->client.source, &notice))
        last = notice;
    ck_assert_str_eq(last.from, "Ana (to the team)");
    ck_assert_str_eq(last.text, "aim at the prop");
    ck_assert(!strstr(fake_client_received(bo), "the prop") &&
              !strstr(fake_client_received(di), "aim at"));
    ana->client.ops.say_to_team(&ana->client.source, "aim at the dam");
    fake_room_settle(fake);
    ck_assert(!strstr(fake_client_received(eve), "aim at"));
    fake_room_close(fake);
}
END_TEST

static void act_at_random(struct fake_room *fake, struct fake_client *member, uint32_t *state)
{
    const struct game *game = member->client.source.game;
    int roll = test_random(state, 20), slot = member->client.slot;

    if (!member->peer)
        fake_room_return(fake, member);
    else if (roll == 0)
        fake_room_drop(fake, member);
    else if (roll == 1 || member->stalled)
        member->stalled = !member->stalled;
    else if (slot == NOBODY || game->match.phase == PHASE_OVER)
        member->slow = roll < 8;
    else if (game->match.phase == PHASE_SHOP)
        fake_room_submit(
            fake, member,
            (struct record){.kind = roll < 12 ? &buy_record : &leave_record,
                            .slot = slot,
                            .what = test_random(state, rules_shop_item_count(game->rules))});
    else
        fake_room_shoot(fake, member, test_random(state, ANGLE_MAX), test_random(state, 600));
}

START_TEST(all_end_in_step_whatever_the_links_do)
{
    struct header header = fake_room_header(3);
    struct referee_config config = fake_room_config(&header);
    uint32_t state = (uint32_t)_i;

    header.no_shop = false;
    header.rounds = 2;
    header.map_seed = (uint32_t)_i;
    text_format(header.rules, sizeof header.rules, "%s", _i % 2 ? "arsenal" : "classic");

    struct fake_room *fake = fake_room_open(&config);
    for (int i = 0; i < 4; i++)
        fake_room_join(fake, .name = "Ana", .watch = i == 3);
    while (fake_room_game(fake)->match.phase != PHASE_OVER) {
        act_at_random(fake, fake->members[test_random(&state, fake->count)], &state);
        fake_room_pass(fake, test_random(&state, 3000));
    }
    for (int i = 0; i < fake->count; i++) {
        struct fake_client *member = fake->members[i];

        member->stalled = false;
        if (!member->peer)
            fake_room_return(fake, member);
        fake_room_settle(fake);
        assert_in_step(fake, member);
        ck_assert_ptr_null(strstr(fake_client_received(member), "out of step"));
    }
    fake_room_close(fake);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_bad_message_harms_only_its_sender, 0, COUNT_OF(bad_messages));
    tcase_add_test(tests, only_the_seated_give_commands);
    tcase_add_test(tests, a_player_cannot_set_the_checks);
    tcase_add_test(tests, an_endless_line_is_refused_before_it_ends);
    tcase_add_loop_test(tests, a_flood_does_not_reach_the_others, 0, 4);
    tcase_add_test(tests, many_unfinished_handshakes_do_not_keep_a_player_out);
    tcase_add_test(tests, a_client_that_stops_reading_delays_nobody_and_its_queue_is_bounded);
    tcase_add_test(tests, names_and_chat_arrive_as_plain_text);
    tcase_add_test(tests, team_talk_is_sent_to_the_team_alone);
    tcase_add_loop_test(tests, all_end_in_step_whatever_the_links_do, 1, 5);
}
