/* A match in a room: its clocks, absences, lockstep and end. No sockets. */
#include "os/clock.h"
#include "support/hall.h"
#include "support/sample.h"
#include "support/test.h"

#include <string.h>

enum { SECOND = 1000, FIRST_AIM = 30 * SECOND, AIM = 20 * SECOND, SHOP = 30 * SECOND };

/* Far off the field, where it harms nobody. */
static void miss(struct hall *hall, struct guest *guest)
{
    hall_shoot(hall, guest, 450, POWER_MAX);
}

static int turn(const struct hall *hall)
{
    return hall_game(hall)->match.turn;
}

static void show_aim(struct guest *guest, int angle, int power, int weapon, int charge)
{
    guest->client.ops.aim(&guest->client.table,
                          &(struct aim){{angle, power, weapon, 0, 0}, charge});
}

static struct hall *open_shop(int rounds, struct guest **ana, struct guest **bo)
{
    struct header header = hall_header(2);
    struct referee_plan plan = hall_plan(&header);

    header.no_shop = false;
    header.rounds = rounds;

    struct hall *hall = hall_open(&plan);
    *ana = hall_join(hall, .name = "Ana");
    *bo = hall_join(hall, .name = "Bo");
    ck_assert_int_eq(hall_game(hall)->match.phase, PHASE_SHOP);
    return hall;
}

static int count_records(const struct hall *hall, enum record_kind kind, int slot)
{
    const struct game *game = hall_game(hall);
    int count = 0;

    for (size_t i = 0; i < game->record_count; i++)
        count += game->records[i].kind == kind && game->records[i].slot == slot;
    return count;
}

START_TEST(everyone_sees_the_aim_a_few_times_a_second)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);
    int seen = 0;

    guest_news(bo);
    for (int i = 1; i <= 100; i++) {
        show_aim(ana, i, 700, 1, 10 * i);
        hall_pass(hall, 10);
    }
    hall_pass(hall, CLIENT_AIM_INTERVAL);
    for (const char *at = guest_news(bo); (at = strstr(at, "\"aim\"")); at++)
        seen++;
    ck_assert(seen >= 4 && seen <= 7);

    const struct table *late = &hall_join(hall, .watch = true)->client.table;
    ck_assert(late->aiming && bo->client.table.aiming);
    ck_assert_int_eq(late->aim.command.angle, 100);
    ck_assert_int_eq(late->aim.command.weapon, 1);
    ck_assert_int_eq(late->aim.charge, 1000);
    miss(hall, ana);
    ck_assert(!late->aiming);
    hall_close(hall);
}
END_TEST

START_TEST(time_out_fires_the_aim_and_the_pin_with_a_plain_shell)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);

    ck_assert_int_eq(hall_countdown(hall, bo), FIRST_AIM);
    show_aim(ana, 777, 1234, 1, 50);
    show_aim(bo, 1, 1, 0, -1);
    hall_pass(hall, FIRST_AIM - 1);
    ck_assert_int_eq(turn(hall), 0);
    hall_pass(hall, 1);
    ck_assert_int_eq(hall_last_shot(hall)->command.angle, 777);
    ck_assert_int_eq(hall_last_shot(hall)->command.power, 1234);
    ck_assert_int_eq(hall_last_shot(hall)->command.weapon, 0);

    int angle = hall_game(hall)->match.players[1].angle;
    ck_assert_int_eq(hall_countdown(hall, ana), AIM);
    hall_pass(hall, AIM);
    ck_assert_int_eq(turn(hall), 2);
    ck_assert_int_eq(hall_last_shot(hall)->command.angle, angle);
    assert_in_step(hall, ana);
    hall_close(hall);
}
END_TEST

START_TEST(the_shop_checks_purchases_and_closes_in_time)
{
    struct guest *ana, *bo;
    struct hall *hall = open_shop(1, &ana, &bo);
    int gold = hall_game(hall)->match.players[0].gold;
    int price = rules_ware(hall_game(hall)->rules, 1)->price;

    ck_assert_int_eq(hall_countdown(hall, ana), SHOP);
    for (int i = 0; i <= gold / price; i++)
        hall_submit(hall, ana, (struct record){.kind = RECORD_BUY, .slot = 0, .ware = 1});
    assert_told(ana, FAULT_REFUSED);
    ck_assert_int_eq(count_records(hall, RECORD_BUY, 0), gold / price);
    hall_submit(hall, ana, (struct record){.kind = RECORD_BUY, .slot = 1, .ware = 1});
    assert_told(ana, FAULT_REFUSED);
    hall_submit(hall, ana, (struct record){.kind = RECORD_LEAVE, .slot = 0});
    hall_pass(hall, SHOP - 1);
    ck_assert_int_eq(hall_game(hall)->match.phase, PHASE_SHOP);
    hall_pass(hall, 1);
    ck_assert_int_eq(hall_game(hall)->match.phase, PHASE_ROUND);
    ck_assert_int_eq(hall_game(hall)->match.players[1].gold, gold);
    ck_assert_int_eq(ana->client.order_count, 0);
    hall_close(hall);
}
END_TEST

START_TEST(the_host_pauses_and_changes_the_clocks)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);

    hall_send(hall, bo, .kind = MESSAGE_PAUSE, .paused = true);
    assert_told(bo, FAULT_NOT_HOST);
    hall_pass(hall, 10 * SECOND);
    hall_send(hall, ana, .kind = MESSAGE_PAUSE, .paused = true);
    hall_pass(hall, 3600 * SECOND);
    ck_assert(bo->client.table.paused && hall->due == CLOCK_NEVER);
    hall_send(hall, ana, .kind = MESSAGE_PAUSE, .paused = false);
    ck_assert_int_eq(hall_countdown(hall, bo), FIRST_AIM - 10 * SECOND);

    /* A shot that crosses a pause on its way is not lost. */
    hall_send(hall, ana, .kind = MESSAGE_PAUSE, .paused = true);
    miss(hall, ana);
    ck_assert_int_eq(turn(hall), 0);
    hall_send(hall, ana, .kind = MESSAGE_PAUSE, .paused = false);
    ck_assert_int_eq(turn(hall), 1);

    hall_send(hall, ana, .kind = MESSAGE_CLOCKS, .aim_time = 5, .shop_time = -1);
    ck_assert_int_eq(hall_countdown(hall, bo), 5 * SECOND);
    ck_assert_int_eq(bo->client.table.shop_time, DEFAULT_SHOP_TIME);
    hall_send(hall, ana, .kind = MESSAGE_CLOCKS, .aim_time = 0, .shop_time = 0);
    hall_pass(hall, 3600 * SECOND);
    ck_assert(turn(hall) == 1 && hall_countdown(hall, bo) == -1 && hall->due == CLOCK_NEVER);
    hall_close(hall);
}
END_TEST

START_TEST(the_next_turn_waits_8_seconds_at_most_for_a_screen)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);

    hall_join(hall, .watch = true)->slow = true;
    miss(hall, ana);
    ck_assert_int_eq(hall_countdown(hall, bo), AIM);
    ana->slow = true;
    miss(hall, bo);
    hall_pass(hall, 8 * SECOND - 1);
    ck_assert_int_eq(hall_countdown(hall, bo), -1);
    hall_pass(hall, 1);
    ck_assert_int_eq(hall_countdown(hall, bo), AIM);
    hall_close(hall);
}
END_TEST

START_TEST(the_computer_stands_in_after_a_minute_and_buys_nothing)
{
    struct guest *ana, *bo;
    struct hall *hall = open_shop(2, &ana, &bo);
    const struct game *game = hall_game(hall);

    hall_send(hall, ana, .kind = MESSAGE_CLOCKS, .aim_time = 0, .shop_time = 0);
    hall_submit(hall, ana, (struct record){.kind = RECORD_LEAVE, .slot = 0});
    hall_drop(hall, bo);
    hall_pass(hall, 60 * SECOND - 1);
    ck_assert(ana->client.table.away == 1 << 1 && !*game->ai[1]);
    hall_pass(hall, 1);
    ck_assert_int_eq(ana->client.room.seats[1].presence, PRESENCE_STAND_IN);
    ck_assert_int_eq(game->match.phase, PHASE_ROUND);
    ck_assert_int_eq(count_records(hall, RECORD_BUY, 1), 0);
    miss(hall, ana);
    ck_assert_int_eq(turn(hall), 2);

    hall_return(hall, bo);
    ck_assert_str_eq(game->ai[1], "");
    miss(hall, ana);
    hall_pass(hall, 600 * SECOND);
    ck_assert_int_eq(turn(hall), 3);
    assert_in_step(hall, bo);
    hall_close(hall);
}
END_TEST

START_TEST(an_empty_room_does_not_play_on_and_an_absent_host_blocks_nothing)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);

    hall_drop(hall, ana);
    hall_drop(hall, bo);
    hall_pass(hall, REFEREE_EMPTY_TIME - 1);
    ck_assert_int_eq(turn(hall), 0);
    hall_return(hall, bo);
    ck_assert(client_is_host(&bo->client));
    hall_return(hall, ana);
    ck_assert(client_is_host(&ana->client) && !client_is_host(&bo->client));
    hall_close(hall);
}
END_TEST

START_TEST(a_shot_fired_as_the_link_drops_is_played_once)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);
    struct queue *unsent = &ana->client.wire.out;

    ana->deaf = true;
    miss(hall, ana);
    if (_i) /* it did arrive, and only the answer is lost */
        hall_line(hall, ana, "%.*s", (int)queue_size(unsent), queue_front(unsent));
    hall_drop(hall, ana);
    ana->deaf = false;
    guest_news(ana);
    hall_return(hall, ana);
    ck_assert_int_eq(turn(hall), 1);
    assert_in_step(hall, ana);

    const char *news = guest_news(ana);
    ck_assert_msg(!strstr(news, "error") && !strstr(news, "{\"t\":\"round\"}"), "%s", news);
    hall_close(hall);
}
END_TEST

START_TEST(a_client_that_drifts_rebuilds_its_match)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);
    unsigned epoch = bo->client.table.epoch;

    bo->client.table.game->match.players[0].gold++;
    miss(hall, ana);
    assert_told(bo, FAULT_DESYNC);
    assert_in_step(hall, bo);
    ck_assert_uint_gt(bo->client.table.epoch, epoch);
    miss(hall, bo);
    ck_assert_int_eq(turn(hall), 2);
    hall_close(hall);
}
END_TEST

/* As if the two programs simulated one shot differently. */
static void alter_the_second_shot(char *line)
{
    char *hash = strstr(line, "\"angle\":123,") ? strstr(line, "\"state\":\"") : NULL;

    if (hash) {
        hash += strlen("\"state\":\"");
        *hash = *hash == '0' ? '1' : '0';
    }
}

START_TEST(a_client_that_still_differs_leaves_a_report_that_reproduces_it)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);
    const struct queue *report = &ana->client.report;

    ana->tamper = alter_the_second_shot;
    miss(hall, ana);
    hall_shoot(hall, bo, 123, POWER_MAX);
    ck_assert_int_eq(ana->client.fault, FAULT_DESYNC);
    assert_in_step(hall, bo);
    file_put("report.ndr", queue_front(report), queue_size(report));

    struct run run = test_run("verify", "report.ndr");
    const char *cause = strstr(ana->client.table.error.text, "turn 2 disagrees");
    ck_assert(run.status != 0 && cause);
    assert_contains(run.err, cause);
    test_run_free(&run);
    hall_close(hall);
}
END_TEST

START_TEST(a_rematch_waits_for_all_and_keeps_the_seats)
{
    struct guest *ana, *bo;
    struct hall *hall = hall_duel(&ana, &bo);
    struct guest *cy = hall_join(hall, .watch = true);

    hall_send(hall, ana, .kind = MESSAGE_REMATCH);
    assert_told(ana, FAULT_REFUSED);
    hall_pass(hall, 3600 * SECOND);
    ck_assert_int_eq(cy->client.room.phase, ROOM_OVER);
    hall_send(hall, bo, .kind = MESSAGE_REMATCH);
    ck_assert_int_eq(hall_game(hall)->match.phase, PHASE_OVER);
    hall_send(hall, ana, .kind = MESSAGE_REMATCH);
    ck_assert_int_eq(turn(hall), 0);
    ck_assert_uint_ne(hall_game(hall)->header.map_seed, 1);
    ck_assert_uint_eq(bo->client.table.mine, 1 << 1);
    assert_in_step(hall, bo);
    assert_in_step(hall, cy);
    hall_close(hall);
}
END_TEST

START_TEST(the_host_or_most_of_the_players_adjourn)
{
    struct header header = hall_header(3);
    struct referee_plan plan = hall_plan(&header);
    struct hall *hall = hall_open(&plan);
    struct guest *ana = hall_join(hall, .name = "Ana"), *bo = hall_join(hall, .name = "Bo");
    struct guest *cy = hall_join(hall, .name = "Cy");

    hall_send(hall, bo, .kind = MESSAGE_ADJOURN);
    hall_send(hall, bo, .kind = MESSAGE_ADJOURN);
    ck_assert(!referee_closing(hall->referee));
    hall_send(hall, _i ? ana : cy, .kind = MESSAGE_ADJOURN);
    ck_assert(referee_finished(hall->referee));
    ck_assert_int_eq(bo->client.fault, FAULT_ADJOURNED);
    hall_close(hall);
}
END_TEST

START_TEST(a_resumed_match_without_tokens_seats_people_by_name)
{
    sample_write("half.ndr", SAMPLE_FIRST_SHOT_LINE + 2);

    struct game *game = must_load("half.ndr");
    struct referee_plan plan = hall_plan(&game->header);
    plan.game = game;

    struct hall *hall = hall_open(&plan);
    struct guest *cy = hall_join(hall, .name = "cy");
    ck_assert_int_eq(cy->client.slot, 2);
    ck_assert_int_eq(hall_join(hall, .name = "Newcomer")->client.slot, 0);
    ck_assert(cy->client.room.resumed);
    hall_join(hall, .name = "Bo");
    ck_assert_int_eq(turn(hall), 3);
    assert_in_step(hall, cy);
    hall_close(hall);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, everyone_sees_the_aim_a_few_times_a_second);
    tcase_add_test(tests, time_out_fires_the_aim_and_the_pin_with_a_plain_shell);
    tcase_add_test(tests, the_shop_checks_purchases_and_closes_in_time);
    tcase_add_test(tests, the_host_pauses_and_changes_the_clocks);
    tcase_add_test(tests, the_next_turn_waits_8_seconds_at_most_for_a_screen);
    tcase_add_test(tests, the_computer_stands_in_after_a_minute_and_buys_nothing);
    tcase_add_test(tests, an_empty_room_does_not_play_on_and_an_absent_host_blocks_nothing);
    tcase_add_loop_test(tests, a_shot_fired_as_the_link_drops_is_played_once, 0, 2);
    tcase_add_test(tests, a_client_that_drifts_rebuilds_its_match);
    tcase_add_test(tests, a_client_that_still_differs_leaves_a_report_that_reproduces_it);
    tcase_add_test(tests, a_rematch_waits_for_all_and_keeps_the_seats);
    tcase_add_loop_test(tests, the_host_or_most_of_the_players_adjourn, 0, 2);
    tcase_add_test(tests, a_resumed_match_without_tokens_seats_people_by_name);
}
