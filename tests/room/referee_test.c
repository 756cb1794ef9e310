/* A match in a room: its clocks, absences, lockstep and end. No sockets. */
#include "base/text.h"
#include "format/opponent.h"
#include "modes/breakthrough/mode.h"
#include "modes/conquest/mode.h"
#include "modes/conquest/sim/contest.h"
#include "os/clock.h"
#include "support/room/fake_room.h"
#include "support/sample.h"
#include "support/test.h"

#include <string.h>

enum { SECOND = 1000, FIRST_AIM = 30 * SECOND, AIM = 20 * SECOND, SHOP = 30 * SECOND };

/* Far off the field, where it harms nobody. */
static void miss(struct fake_room *fake, struct fake_client *member)
{
    fake_room_shoot(fake, member, 450, POWER_MAX);
}

static int turn(const struct fake_room *fake)
{
    return fake_room_game(fake)->match.turn;
}

static void show_aim(struct fake_client *member, int angle, int power, int weapon, int charge)
{
    member->client.ops.aim(
        &member->client.source,
        &(struct aim){{.angle = angle, .power = power, .weapon = weapon}, charge});
}

static struct fake_room *open_shop(int rounds, struct fake_client **ana, struct fake_client **bo)
{
    struct header header = fake_room_header(2);
    struct referee_config config = fake_room_config(&header);

    header.no_shop = false;
    header.rounds = rounds;

    struct fake_room *fake = fake_room_open(&config);
    *ana = fake_room_join(fake, .name = "Ana");
    *bo = fake_room_join(fake, .name = "Bo");
    ck_assert_int_eq(fake_room_game(fake)->match.phase, PHASE_SHOP);
    return fake;
}

static int count_records(const struct fake_room *fake, const struct record_kind *kind, int slot)
{
    const struct game *game = fake_room_game(fake);
    int count = 0;

    for (size_t i = 0; i < game->record_count; i++)
        count += game->records[i].kind == kind && game->records[i].slot == slot;
    return count;
}

START_TEST(everyone_sees_the_aim_a_few_times_a_second)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);
    int seen = 0;

    fake_client_received(bo);
    for (int i = 1; i <= 100; i++) {
        show_aim(ana, i, 700, 1, 10 * i);
        fake_room_pass(fake, 10);
    }
    fake_room_pass(fake, CLIENT_AIM_INTERVAL);
    for (const char *at = fake_client_received(bo); (at = strstr(at, "\"aim\"")); at++)
        seen++;
    ck_assert(seen >= 4 && seen <= 7);

    const struct match_source *late = &fake_room_join(fake, .watch = true)->client.source;
    ck_assert(late->aiming && bo->client.source.aiming);
    ck_assert_int_eq(late->aim.command.angle, 100);
    ck_assert_int_eq(late->aim.command.weapon, 1);
    ck_assert_int_eq(late->aim.charge, 1000);
    miss(fake, ana);
    ck_assert(!late->aiming);
    fake_room_close(fake);
}
END_TEST

START_TEST(time_out_fires_the_aim_and_the_pin_with_a_plain_shell)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);

    ck_assert_int_eq(fake_room_countdown(fake, bo), FIRST_AIM);
    show_aim(ana, 777, 1234, 1, 50);
    show_aim(bo, 1, 1, 0, -1);
    fake_room_pass(fake, FIRST_AIM - 1);
    ck_assert_int_eq(turn(fake), 0);
    fake_room_pass(fake, 1);
    ck_assert_int_eq(fake_room_last_shot(fake)->command.angle, 777);
    ck_assert_int_eq(fake_room_last_shot(fake)->command.power, 1234);
    ck_assert_int_eq(fake_room_last_shot(fake)->command.weapon, 0);

    int angle = fake_room_game(fake)->match.players[1].angle;
    ck_assert_int_eq(fake_room_countdown(fake, ana), AIM);
    fake_room_pass(fake, AIM);
    ck_assert_int_eq(turn(fake), 2);
    ck_assert_int_eq(fake_room_last_shot(fake)->command.angle, angle);
    assert_in_step(fake, ana);
    fake_room_close(fake);
}
END_TEST

START_TEST(the_shop_checks_purchases_and_closes_in_time)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = open_shop(1, &ana, &bo);
    int gold = fake_room_game(fake)->match.players[0].gold;
    int price = rules_shop_item(fake_room_game(fake)->rules, 1)->price;

    ck_assert_int_eq(fake_room_countdown(fake, ana), SHOP);
    for (int i = 0; i <= gold / price; i++)
        fake_room_submit(fake, ana, (struct record){.kind = &buy_record, .slot = 0, .what = 1});
    assert_told(ana, FAULT_REFUSED);
    ck_assert_int_eq(count_records(fake, &buy_record, 0), gold / price);
    fake_room_submit(fake, ana, (struct record){.kind = &buy_record, .slot = 1, .what = 1});
    assert_told(ana, FAULT_REFUSED);
    fake_room_submit(fake, ana, (struct record){.kind = &leave_record, .slot = 0});
    fake_room_pass(fake, SHOP - 1);
    ck_assert_int_eq(fake_room_game(fake)->match.phase, PHASE_SHOP);
    fake_room_pass(fake, 1);
    ck_assert_int_eq(fake_room_game(fake)->match.phase, PHASE_ROUND);
    ck_assert_int_eq(fake_room_game(fake)->match.players[1].gold, gold);
    ck_assert_int_eq(ana->client.pending_count, 0);
    fake_room_close(fake);
}
END_TEST

START_TEST(the_owner_pauses_and_changes_the_clocks)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);

    fake_room_send(fake, bo, .kind = MESSAGE_PAUSE, .paused = true);
    assert_told(bo, FAULT_NOT_OWNER);
    fake_room_pass(fake, 10 * SECOND);
    fake_room_send(fake, ana, .kind = MESSAGE_PAUSE, .paused = true);
    fake_room_pass(fake, 3600 * SECOND);
    ck_assert(bo->client.source.paused && fake->due == CLOCK_NEVER);
    fake_room_send(fake, ana, .kind = MESSAGE_PAUSE, .paused = false);
    ck_assert_int_eq(fake_room_countdown(fake, bo), FIRST_AIM - 10 * SECOND);

    /* A shot that crosses a pause on its way is not lost. */
    fake_room_send(fake, ana, .kind = MESSAGE_PAUSE, .paused = true);
    miss(fake, ana);
    ck_assert_int_eq(turn(fake), 0);
    fake_room_send(fake, ana, .kind = MESSAGE_PAUSE, .paused = false);
    ck_assert_int_eq(turn(fake), 1);

    fake_room_send(fake, ana, .kind = MESSAGE_CLOCKS, .aim_time = 5, .shop_time = -1);
    ck_assert_int_eq(fake_room_countdown(fake, bo), 5 * SECOND);
    ck_assert_int_eq(bo->client.source.shop_time, DEFAULT_SHOP_TIME);
    fake_room_send(fake, ana, .kind = MESSAGE_CLOCKS, .aim_time = 0, .shop_time = 0);
    fake_room_pass(fake, 3600 * SECOND);
    ck_assert(turn(fake) == 1 && fake_room_countdown(fake, bo) == -1 && fake->due == CLOCK_NEVER);
    fake_room_close(fake);
}
END_TEST

START_TEST(the_next_turn_waits_8_seconds_at_most_for_a_screen)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);

    fake_room_join(fake, .watch = true)->slow = true;
    miss(fake, ana);
    ck_assert_int_eq(fake_room_countdown(fake, bo), AIM);
    ana->slow = true;
    miss(fake, bo);
    fake_room_pass(fake, 8 * SECOND - 1);
    ck_assert_int_eq(fake_room_countdown(fake, bo), -1);
    fake_room_pass(fake, 1);
    ck_assert_int_eq(fake_room_countdown(fake, bo), AIM);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_stand_in_goes_for_the_flags)
{
    struct header header = fake_room_header(2);
    struct referee_config config = fake_room_config(&header);

    header.mode = _i ? &breakthrough_mode : &conquest_mode;
    text_format(header.rules, sizeof header.rules, "frontier@1");
    text_format(header.map, sizeof header.map, "dunes");

    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana"),
                       *bo = fake_room_join(fake, .name = "Bo");
    const struct match *match = &fake_room_game(fake)->match;

    fake_room_drop(fake, ana);
    while (match->flag_count == 0 || conquest_held(match, 0) == 0) {
        ck_assert_int_lt(turn(fake), 30);
        fake_room_pass(fake, AIM);
    }
    ck_assert_int_eq(bo->client.room.seats[0].presence, PRESENCE_STAND_IN);
    assert_in_step(fake, bo);
    fake_room_close(fake);
}
END_TEST

START_TEST(the_stand_in_is_the_opponent_that_the_header_carries)
{
    struct header header = fake_room_header(2);
    struct referee_config config = fake_room_config(&header);

    header.stand_in = (struct seat){
        .ai = "rex", .tree = json_pack("{s:s, s:s}", "extends", "easy", "title", "Rex")};

    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana"),
                       *bo = fake_room_join(fake, .name = "Bo");

    fake_room_drop(fake, ana);
    fake_room_pass(fake, 60 * SECOND);
    ck_assert_str_eq(bo->client.source.game->ai[0], "rex");
    ck_assert_str_eq(opponent_title(game_tree(fake_room_game(fake), 0)), "Rex");
    assert_in_step(fake, bo);
    fake_room_close(fake);
    header_free(&header);
}
END_TEST

START_TEST(the_computer_stands_in_after_a_minute_and_buys_nothing)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = open_shop(2, &ana, &bo);
    const struct game *game = fake_room_game(fake);

    fake_room_send(fake, ana, .kind = MESSAGE_CLOCKS, .aim_time = 0, .shop_time = 0);
    fake_room_submit(fake, ana, (struct record){.kind = &leave_record, .slot = 0});
    fake_room_drop(fake, bo);
    fake_room_pass(fake, 60 * SECOND - 1);
    ck_assert(ana->client.source.away == 1 << 1 && !*game->ai[1]);
    fake_room_pass(fake, 1);
    ck_assert_int_eq(ana->client.room.seats[1].presence, PRESENCE_STAND_IN);
    ck_assert_int_eq(game->match.phase, PHASE_ROUND);
    ck_assert_int_eq(count_records(fake, &buy_record, 1), 0);
    miss(fake, ana);
    ck_assert_int_eq(turn(fake), 2);

    fake_room_return(fake, bo);
    ck_assert_str_eq(game->ai[1], "");
    miss(fake, ana);
    fake_room_pass(fake, 600 * SECOND);
    ck_assert_int_eq(turn(fake), 3);
    assert_in_step(fake, bo);
    fake_room_close(fake);
}
END_TEST

START_TEST(an_empty_room_does_not_play_on_and_an_absent_owner_blocks_nothing)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);

    fake_room_drop(fake, ana);
    fake_room_drop(fake, bo);
    fake_room_pass(fake, ROOM_EMPTY_TIME - 1);
    ck_assert_int_eq(turn(fake), 0);
    fake_room_return(fake, bo);
    ck_assert(client_is_owner(&bo->client));
    fake_room_return(fake, ana);
    ck_assert(client_is_owner(&ana->client) && !client_is_owner(&bo->client));
    fake_room_close(fake);
}
END_TEST

START_TEST(a_shot_fired_as_the_link_drops_is_played_once)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);
    struct queue *unsent = &ana->client.wire.out;

    ana->stalled = true;
    miss(fake, ana);
    if (_i) /* it did arrive, and only the answer is lost */
        fake_room_line(fake, ana, "%.*s", (int)queue_size(unsent), queue_front(unsent));
    fake_room_drop(fake, ana);
    ana->stalled = false;
    fake_client_received(ana);
    fake_room_return(fake, ana);
    ck_assert_int_eq(turn(fake), 1);
    assert_in_step(fake, ana);

    const char *news = fake_client_received(ana);
    ck_assert_msg(!strstr(news, "error") && !strstr(news, "{\"t\":\"round\"}"), "%s", news);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_client_that_drifts_first_plays_the_turn_again_by_itself)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);
    unsigned epoch = bo->client.source.epoch;

    bo->client.source.game->match.players[0].gold++;
    miss(fake, ana);
    assert_in_step(fake, bo);
    ck_assert_uint_eq(bo->client.source.epoch, epoch);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_client_that_drifts_rebuilds_its_match)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);
    unsigned epoch = bo->client.source.epoch;

    bo->client.source.game->match.players[0].gold++;
    bo->client.source.game->cached = false; /* so that it does not play the turn again */
    miss(fake, ana);
    assert_told(bo, FAULT_DESYNC);
    assert_in_step(fake, bo);
    ck_assert_uint_gt(bo->client.source.epoch, epoch);
    miss(fake, bo);
    ck_assert_int_eq(turn(fake), 2);
    fake_room_close(fake);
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
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);
    const struct queue *report = &ana->client.report;

    ana->tamper = alter_the_second_shot;
    miss(fake, ana);
    fake_room_shoot(fake, bo, 123, POWER_MAX);
    ck_assert_int_eq(ana->client.fault, FAULT_DESYNC);
    assert_in_step(fake, bo);
    file_put("report.ndr", queue_front(report), queue_size(report));

    struct process process = test_run("verify", "report.ndr");
    const char *cause = strstr(ana->client.source.error.text, "turn 2 disagrees");
    ck_assert(process.status != 0 && cause);
    assert_contains(process.err, cause);
    test_process_free(&process);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_rematch_waits_for_all_and_keeps_the_seats)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);
    struct fake_client *cy = fake_room_join(fake, .watch = true);

    fake_room_send(fake, ana, .kind = MESSAGE_REMATCH);
    assert_told(ana, FAULT_REFUSED);
    fake_room_pass(fake, 3600 * SECOND);
    ck_assert_int_eq(cy->client.room.phase, ROOM_OVER);
    fake_room_send(fake, bo, .kind = MESSAGE_REMATCH);
    ck_assert_int_eq(fake_room_game(fake)->match.phase, PHASE_OVER);
    fake_room_send(fake, ana, .kind = MESSAGE_REMATCH);
    ck_assert_int_eq(turn(fake), 0);
    ck_assert_uint_ne(fake_room_game(fake)->header.map_seed, 1);
    ck_assert_uint_eq(bo->client.source.mine, 1 << 1);
    assert_in_step(fake, bo);
    assert_in_step(fake, cy);
    fake_room_close(fake);
}
END_TEST

START_TEST(the_owner_or_most_of_the_players_adjourn)
{
    struct header header = fake_room_header(3);
    struct referee_config config = fake_room_config(&header);
    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana"),
                       *bo = fake_room_join(fake, .name = "Bo");
    struct fake_client *cy = fake_room_join(fake, .name = "Cy");

    fake_room_send(fake, bo, .kind = MESSAGE_ADJOURN);
    fake_room_send(fake, bo, .kind = MESSAGE_ADJOURN);
    ck_assert(!referee_closing(fake->referee));
    fake_room_send(fake, _i ? ana : cy, .kind = MESSAGE_ADJOURN);
    ck_assert(referee_finished(fake->referee));
    ck_assert_int_eq(bo->client.fault, FAULT_ADJOURNED);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_resumed_match_without_tokens_seats_people_by_name)
{
    sample_write("half.ndr", SAMPLE_FIRST_SHOT_LINE + 2);

    struct game *game = must_load("half.ndr");
    struct referee_config config = fake_room_config(&game->header);
    config.game = game;

    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *cy = fake_room_join(fake, .name = "cy");
    ck_assert_int_eq(cy->client.slot, 2);
    ck_assert_int_eq(fake_room_join(fake, .name = "Newcomer")->client.slot, 0);
    ck_assert(cy->client.room.resumed);
    fake_room_join(fake, .name = "Bo");
    ck_assert_int_eq(turn(fake), 3);
    assert_in_step(fake, cy);
    fake_room_close(fake);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, everyone_sees_the_aim_a_few_times_a_second);
    tcase_add_test(tests, time_out_fires_the_aim_and_the_pin_with_a_plain_shell);
    tcase_add_test(tests, the_shop_checks_purchases_and_closes_in_time);
    tcase_add_test(tests, the_owner_pauses_and_changes_the_clocks);
    tcase_add_test(tests, the_next_turn_waits_8_seconds_at_most_for_a_screen);
    tcase_add_test(tests, the_computer_stands_in_after_a_minute_and_buys_nothing);
    tcase_add_loop_test(tests, a_stand_in_goes_for_the_flags, 0, 2);
    tcase_add_test(tests, the_stand_in_is_the_opponent_that_the_header_carries);
    tcase_add_test(tests, an_empty_room_does_not_play_on_and_an_absent_owner_blocks_nothing);
    tcase_add_loop_test(tests, a_shot_fired_as_the_link_drops_is_played_once, 0, 2);
    tcase_add_test(tests, a_client_that_drifts_first_plays_the_turn_again_by_itself);
    tcase_add_test(tests, a_client_that_drifts_rebuilds_its_match);
    tcase_add_test(tests, a_client_that_still_differs_leaves_a_report_that_reproduces_it);
    tcase_add_test(tests, a_rematch_waits_for_all_and_keeps_the_seats);
    tcase_add_loop_test(tests, the_owner_or_most_of_the_players_adjourn, 0, 2);
    tcase_add_test(tests, a_resumed_match_without_tokens_seats_people_by_name);
}
