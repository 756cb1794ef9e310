/* A room under strain: whatever one peer does harms only that peer. No sockets. */
#include "base/text.h"
#include "sim/arith.h"
#include "support/hall.h"
#include "support/test.h"

#include <string.h>

#define DO(turn, record) "{\"t\":\"do\",\"turn\":" #turn ",\"record\":" record "}"
#define SHOT(more) "{\"t\":\"shot\",\"angle\":450,\"power\":500,\"weapon\":\"shell\"" more "}"

static void assert_unharmed(struct hall *hall, struct guest *ana)
{
    ck_assert_int_eq(hall_game(hall)->match.turn, 0);
    hall_shoot(hall, ana, 450, POWER_MAX);
    ck_assert_int_eq(hall_game(hall)->match.turn, 1);
    assert_in_step(hall, ana);
}

static const struct {
    const char *line;
    enum fault fault;
    bool fatal;
} misdeeds[] = {
    {DO(0, SHOT("")), FAULT_OUT_OF_TURN, false},
    {DO(0, SHOT(",\"slot\":0")), FAULT_OUT_OF_TURN, false},
    {DO(1, SHOT("")), FAULT_OUT_OF_TURN, false},
    {DO(0, "{\"t\":\"round\"}"), FAULT_REFUSED, false},
    {DO(0, "{\"t\":\"seat\",\"slot\":0,\"ai\":\"easy\"}"), FAULT_REFUSED, false},
    {DO(0, "{\"t\":\"buy\",\"slot\":1,\"what\":\"breaker\"}"), FAULT_OUT_OF_TURN, false},
    {DO(0, "{\"t\":\"shot\"}"), FAULT_MALFORMED, false},
    {"{\"t\":\"clocks\",\"aimTime\":1,\"shopTime\":1}", FAULT_NOT_HOST, false},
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
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);

    hall_line(hall, bo, "%s", misdeeds[_i].line);
    assert_told(bo, misdeeds[_i].fault);
    ck_assert_int_eq(!bo->peer, misdeeds[_i].fatal);
    assert_unharmed(hall, ana);
    hall_close(hall);
}
END_TEST

START_TEST(only_the_seated_give_commands)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);
    struct guest *stranger = hall_knock(hall, HALL_OWNER), *cy = hall_join(hall, .watch = true);

    hall_line(hall, stranger, DO(0, SHOT("")));
    assert_told(stranger, FAULT_UNEXPECTED);
    hall_line(hall, cy, DO(0, SHOT("")));
    assert_told(cy, FAULT_NO_SEAT);
    hall_send(hall, cy, .kind = MESSAGE_ADJOURN);
    assert_told(cy, FAULT_NO_SEAT);
    assert_unharmed(hall, ana);
    hall_close(hall);
}
END_TEST

START_TEST(a_player_cannot_poison_the_checks)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);

    hall_line(hall, ana, DO(0, SHOT(",\"checksum\":\"00000000\",\"state\":\"00000000\"")));
    ck_assert_int_eq(hall_game(hall)->match.turn, 1);
    assert_in_step(hall, bo);
    hall_close(hall);
}
END_TEST

START_TEST(an_endless_line_is_refused_before_it_ends)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);
    char bytes[WIRE_SHORT_LINE + 1];

    memset(bytes, '[', sizeof bytes);
    referee_receive(hall->referee, bo->peer, bytes, sizeof bytes, hall->now);
    hall_settle(hall);
    ck_assert_int_eq(bo->client.fault, FAULT_TOO_LONG);
    assert_unharmed(hall, ana);
    hall_close(hall);
}
END_TEST

START_TEST(a_flood_does_not_reach_the_others)
{
    static const char *const lines[] = {"{\"t\":\"say\",\"text\":\"spam\"}", "",
                                        "{\"t\":\"shown\",\"count\":0}", DO(0, SHOT(""))};
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);

    guest_news(ana);
    for (int i = 0; i < 1000 && bo->peer; i++)
        hall_line(hall, bo, "%s", lines[_i]);
    ck_assert_int_eq(bo->client.fault, FAULT_FLOOD);
    ck_assert_uint_lt(strlen(guest_news(ana)), 1000);
    assert_unharmed(hall, ana);
    hall_close(hall);
}
END_TEST

START_TEST(a_crowd_at_the_door_does_not_keep_a_player_out)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);

    hall_drop(hall, ana);
    for (int i = 0; i <= REFEREE_MAX_WATCHERS; i++)
        ck_assert_int_eq(hall_join(hall, .watch = true)->client.fault,
                         i < REFEREE_MAX_WATCHERS ? FAULT_NONE : FAULT_FULL);
    for (int i = 0; i < REFEREE_MAX_PEERS; i++)
        hall_knock(hall, HALL_OWNER + 1);
    hall_return(hall, ana);
    assert_unharmed(hall, ana);
    hall_close(hall);
}
END_TEST

START_TEST(a_client_that_stops_reading_delays_nobody_and_its_queue_is_bounded)
{
    struct header header = hall_header(3);
    struct referee_plan plan = hall_plan(&header);
    struct hall *hall = hall_open(&plan);
    struct guest *ana = hall_join(hall, .name = "Ana"), *bo = hall_join(hall, .name = "Bo");
    struct guest *cy = hall_join(hall, .name = "Cy");
    struct guest *seats[] = {ana, bo, cy};
    char chatter[CHAT_SIZE] = "";

    /* Ana gets less time than a shot takes to show, and from then on none. */
    hall_shoot(hall, ana, 450, POWER_MAX);
    ana->deaf = true;
    hall_shoot(hall, seats[hall_game(hall)->match.active], 450, POWER_MAX);
    hall_pass(hall, 2000);
    ck_assert_int_gt(hall_countdown(hall, bo), 0);
    hall_shoot(hall, seats[hall_game(hall)->match.active], 450, POWER_MAX);
    ck_assert_int_eq(hall_countdown(hall, bo), 1000 * DEFAULT_AIM_TIME);

    memset(chatter, 'x', sizeof chatter - 1);
    for (int i = 0; i < 1000; i++) {
        bo->client.ops.say(&bo->client.table, chatter);
        hall_pass(hall, 1000);
    }
    ck_assert_uint_gt(queue_size(&cy->heard), 4 * REFEREE_MAX_BACKLOG);
    ck_assert_uint_lt(queue_size(referee_output(hall->referee, ana->peer, hall->now)),
                      REFEREE_MAX_BACKLOG + WIRE_SHORT_LINE);
    ana->deaf = false;
    hall_settle(hall);
    assert_in_step(hall, ana);
    hall_close(hall);
}
END_TEST

START_TEST(names_and_chat_arrive_as_plain_text)
{
    struct header header = hall_header(3);
    struct referee_plan plan = hall_plan(&header);
    struct hall *hall = hall_open(&plan);
    struct guest *ana = hall_join(hall, .name = "Ana"), *bo = hall_join(hall, .name = "B\033[2Jo");
    struct notice notice, last = {"", ""};

    hall_line(
        hall, bo, "%s",
        "{\"t\":\"say\",\"name\":\"Ana\",\"text\":\"%n\\u001b]0;x\\u0007\\u009b\\n\\u202e\"}");
    while (table_take_notice(&ana->client.table, &notice))
        last = notice;
    ck_assert_str_eq(last.from, "B?[2Jo");
    ck_assert_str_eq(last.text, "%n?]0;x????");
    ck_assert_str_eq(ana->client.room.seats[1].name, "B?[2Jo");
    hall_close(hall);
}
END_TEST

static void act_at_random(struct hall *hall, struct guest *guest, uint32_t *state)
{
    const struct game *game = guest->client.table.game;
    int roll = test_random(state, 20), slot = guest->client.slot;

    if (!guest->peer)
        hall_return(hall, guest);
    else if (roll == 0)
        hall_drop(hall, guest);
    else if (roll == 1 || guest->deaf)
        guest->deaf = !guest->deaf;
    else if (slot == NOBODY || game->match.phase == PHASE_OVER)
        guest->slow = roll < 8;
    else if (game->match.phase == PHASE_SHOP)
        hall_submit(hall, guest,
                    (struct record){.kind = roll < 12 ? RECORD_BUY : RECORD_LEAVE,
                                    .slot = slot,
                                    .ware = test_random(state, rules_ware_count(game->rules))});
    else
        hall_shoot(hall, guest, test_random(state, ANGLE_MAX), test_random(state, 600));
}

START_TEST(all_end_in_step_whatever_the_links_do)
{
    struct header header = hall_header(3);
    struct referee_plan plan = hall_plan(&header);
    uint32_t state = (uint32_t)_i;

    header.no_shop = false;
    header.rounds = 2;
    header.map_seed = (uint32_t)_i;
    text_format(header.rules, sizeof header.rules, "%s", _i % 2 ? "arsenal" : "classic");

    struct hall *hall = hall_open(&plan);
    for (int i = 0; i < 4; i++)
        hall_join(hall, .name = "Ana", .watch = i == 3);
    while (hall_game(hall)->match.phase != PHASE_OVER) {
        act_at_random(hall, hall->guests[test_random(&state, hall->count)], &state);
        hall_pass(hall, test_random(&state, 3000));
    }
    for (int i = 0; i < hall->count; i++) {
        struct guest *guest = hall->guests[i];

        guest->deaf = false;
        if (!guest->peer)
            hall_return(hall, guest);
        hall_settle(hall);
        assert_in_step(hall, guest);
        ck_assert_ptr_null(strstr(guest_news(guest), "out of step"));
    }
    hall_close(hall);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_bad_message_harms_only_its_sender, 0, COUNT_OF(misdeeds));
    tcase_add_test(tests, only_the_seated_give_commands);
    tcase_add_test(tests, a_player_cannot_poison_the_checks);
    tcase_add_test(tests, an_endless_line_is_refused_before_it_ends);
    tcase_add_loop_test(tests, a_flood_does_not_reach_the_others, 0, 4);
    tcase_add_test(tests, a_crowd_at_the_door_does_not_keep_a_player_out);
    tcase_add_test(tests, a_client_that_stops_reading_delays_nobody_and_its_queue_is_bounded);
    tcase_add_test(tests, names_and_chat_arrive_as_plain_text);
    tcase_add_loop_test(tests, all_end_in_step_whatever_the_links_do, 1, 5);
}
