/* What a visitor cannot do at the gate while a rated duel or a ranked run goes on. It needs no
 * sshd.
 */
#include "base/text.h"
#include "host/pending_result.h"
#include "support/room/fake_room.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/term/run_player.h"

#include <stdlib.h>
#include <string.h>

static void prepare(void)
{
    assert_run(gate_command("ana", "name Ana", "gate"), 0, "Ana");
    assert_run(gate_command("bo", "name Bo", "gate"), 0, "Bo");
}

static bool has_a_replay(struct pty *pty, const void *who)
{
    json_t *own = gate_json(gate_command(who, "replays --json", "gate"));
    bool has = json_array_size(own) > 0;

    (void)pty;
    json_decref(own);
    return has;
}

/* The visitor has one replay, of which no command and no screen gives anything away. */
static void assert_kept_from(const char *who)
{
    static const char *const commands[] = {"replay %s",       "replay %s.ndr", "export %s",
                                           "export --png %s", "report %s",     "report --json %s"};
    json_t *own = gate_json(gate_command(who, "replays --json", "gate"));
    const char *id = json_string_value(json_object_get(json_array_get(own, 0), "id"));
    char command[2 * ID_SIZE];

    ck_assert_uint_eq(json_array_size(own), 1);
    ck_assert(json_is_null(json_object_get(json_array_get(own, 0), "mapSeed")));
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        text_format(command, sizeof command, commands[i], id);

        struct process process = gate_command(who, command, "gate");
        ck_assert_msg(process.status == 1 && process.out_size == 0, "%s: %s", command, process.err);
        test_process_free(&process);
    }
    text_format(command, sizeof command, "replay %s", id);
    json_decref(own);

    struct pty *pty = gate_visit(who, command, "gate");
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    assert_contains(pty_text(pty), "opens when it is over");
    pty_free(pty);

    pty = gate_visit(who, "", "gate");
    pty_click_on(pty, "Replays");
    pty_wait(pty, "unfinished");
    ck_assert_msg(!pty_shows(pty, "seed"), "%s", pty_text(pty));
    pty_press(pty, "Enter");
    pty_wait(pty, "It cannot be opened");
    pty_quit(pty);
}

static void begin_duel(struct pty **ana, struct pty **bo)
{
    *ana = gate_visit("ana", "anyone", "gate");
    pty_wait(*ana, "Waiting for an opponent");
    *bo = gate_visit("bo", "anyone", "gate");
    pty_wait(*bo, "Choose a class");
    pty_wait(*ana, "Choose a class");
}

START_TEST(nobody_can_open_a_rated_duel_that_is_going_on)
{
    struct pty *ana, *bo;
    char watch[32];

    begin_duel(&ana, &bo);
    text_format(watch, sizeof watch, "watch %s", real_room_find().code);
    assert_run(gate_command("cy", "name Cy", "gate"), 0, "Cy");

    struct pty *cy = gate_visit("cy", watch, "gate");
    pty_wait_until(cy, has_a_replay, "cy", "the spectator's copy");
    pty_wait_until(bo, has_a_replay, "bo", "the player's copy");
    assert_kept_from((const char *[]){"ana", "bo", "cy"}[_i]);
    pty_quit(ana);
    pty_quit(bo);
    pty_quit(cy);
}
END_TEST

START_TEST(asking_for_a_second_rated_duel_leads_back_to_the_first)
{
    struct pty *ana, *bo;

    begin_duel(&ana, &bo);

    struct pty *again = gate_visit(_i ? "bo" : "ana", "anyone", "gate");
    pty_wait(again, "Choose a class");
    ck_assert_uint_eq(real_room_count(), 1);
    pty_wait_exit(_i ? bo : ana);
    pty_free(_i ? bo : ana);
    pty_quit(_i ? ana : bo);
    pty_quit(again);
}
END_TEST

static struct room_state last_state;

static void note_state(void *context, const struct room_state *state, const struct game *game)
{
    (void)context, (void)game;
    last_state = *state;
}

START_TEST(a_shot_that_the_clock_fires_is_not_the_players_own)
{
    struct header header = fake_room_header(2);
    struct referee_config config = fake_room_config(&header);

    config.state.rated = true;
    config.state.yet_to_fire = BOTH_DUELLISTS;
    config.hooks.changed = note_state;

    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana");

    fake_room_join(fake, .name = "Bo");
    fake_room_shoot(fake, ana, 900, 1000);
    while (fake_room_game(fake)->match.turn < 2)
        fake_room_pass(fake, 1000);
    ck_assert_uint_eq(last_state.yet_to_fire, 1u << 1);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_duel_begins_void)
{
    struct pty *ana, *bo;
    size_t count;

    begin_duel(&ana, &bo);

    struct pending_result *live = pending_list_live(&count);
    ck_assert(count == 1 && live->kind == PENDING_RATED && live->is_void);
    free(live);
    pty_quit(ana);
    pty_quit(bo);
}
END_TEST

static struct pty *set_out(const char *command)
{
    struct pty *pty = gate_visit("ana", command, "gate");

    run_player_set_out(pty);
    return pty;
}

START_TEST(a_ranked_run_keeps_its_seed_until_it_is_over)
{
    pty_quit(set_out(_i ? "expedition --class scout --daily" : "expedition --class scout"));
    assert_kept_from("ana");
}
END_TEST

#define DAILY "expedition --class scout --daily"

static void assert_one_daily_run(void)
{
    json_t *own = gate_json(gate_command("ana", "replays --json", "gate")),
           *scores = gate_json(gate_command("bo", "scores --json", "gate"));

    ck_assert_uint_eq(json_array_size(own), 1);
    ck_assert_uint_eq(json_array_size(json_object_get(scores, "daily")), 1);
    json_decref(own);
    json_decref(scores);
}

START_TEST(a_second_daily_run_goes_on_with_the_first)
{
    pty_quit(set_out(DAILY));

    struct pty *again = gate_visit("ana", DAILY, "gate");
    pty_wait(again, "Space fire");
    run_player_lose(again);
    pty_quit(again);
    assert_one_daily_run();
}
END_TEST

static bool has_begun_or_is_refused(struct pty *pty, const void *context)
{
    (void)context;
    return pty_shows(pty, "go there") || pty_shows(pty, "today's run has begun");
}

START_TEST(of_two_daily_runs_that_start_together_one_is_refused)
{
    struct pty *both[] = {gate_visit("ana", DAILY, "gate"), gate_visit("ana", DAILY, "gate")};

    for (int i = 0; i < 2; i++)
        pty_wait_until(both[i], has_begun_or_is_refused, NULL, "a run or a refusal");

    int refused = pty_shows(both[0], "go there");
    ck_assert_int_eq(pty_wait_exit(both[refused]), 1);
    ck_assert_msg(!pty_shows(both[refused], "visitors/"), "%s", pty_text(both[refused]));
    pty_free(both[refused]);
    run_player_set_out(both[!refused]);
    run_player_lose(both[!refused]);
    pty_quit(both[!refused]);
    assert_one_daily_run();
}
END_TEST

START_TEST(a_run_on_a_chosen_seed_has_no_secret)
{
    pty_quit(set_out("expedition --class scout --seed 77"));
    assert_run(gate_command("ana", "replays --json", "gate"), 0, "\"mapSeed\": 77");
}
END_TEST

void add_tests(TCase *tests)
{
    gate_require();
    real_room_prepare(tests);
    tcase_add_checked_fixture(tests, prepare, NULL);
    tcase_add_loop_test(tests, nobody_can_open_a_rated_duel_that_is_going_on, 0, 3);
    tcase_add_loop_test(tests, asking_for_a_second_rated_duel_leads_back_to_the_first, 0, 2);
    tcase_add_test(tests, a_shot_that_the_clock_fires_is_not_the_players_own);
    tcase_add_test(tests, a_duel_begins_void);
    tcase_add_loop_test(tests, a_ranked_run_keeps_its_seed_until_it_is_over, 0, 2);
    tcase_add_test(tests, a_second_daily_run_goes_on_with_the_first);
    tcase_add_test(tests, of_two_daily_runs_that_start_together_one_is_refused);
    tcase_add_test(tests, a_run_on_a_chosen_seed_has_no_secret);
}
