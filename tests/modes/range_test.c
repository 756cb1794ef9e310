#include "modes/practice/range.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <string.h>

static struct match_source *open_range(const char *mod, int dummies)
{
    struct range_options options = {(const char *[]){"m.json", NULL}, "Ana", "peaks", 5, dummies};
    struct match_source *source;
    struct error error;

    test_write("m.json", mod);
    ck_assert_int_eq(range_open_with(&source, &options, &error), LOOKUP_FOUND);
    return source;
}

static void fire(struct match_source *source, const char *weapon, int angle, int power)
{
    struct command command = {
        .angle = angle, .power = power, .weapon = rules_find_weapon(source->game->rules, weapon)};

    source->ops->submit(source, &(struct record){.kind = &shot_record, .command = command});
    ck_assert_int_eq(source->game->turn->command.weapon, command.weapon);
}

static void expect_notice(struct match_source *source, const char *part)
{
    struct notice notice;

    ck_assert(match_source_take_notice(source, &notice));
    assert_contains(notice.text, part);
}

START_TEST(one_player_shoots_without_end)
{
    struct match_source *source = open_range("{\"weapons\": {\"nuke\": {\"from_round\": 3}}}", 3);

    for (int turn = 0; turn < 50; turn++) {
        fire(source, "nuke", 700, POWER_MAX);
        ck_assert_int_eq(source->game->match.active, 0);
    }
    ck_assert_int_eq(source->game->match.round_turn, 50);
    source->ops->close(source);
}
END_TEST

START_TEST(the_targets_stand_up_again_and_undo_goes_back_past_that)
{
    struct match_source *source = open_range("{}", 1);
    const struct match *match = &source->game->match;
    uint32_t ground = ground_checksum(&match->ground), state = match_state_hash(match);

    fire(source, "nuke", 900, 100);
    source->ops->tick(source, 0);
    ck_assert_int_eq(match->phase, PHASE_SHOP);
    source->ops->shown(source, source->game->record_count);
    source->ops->tick(source, 0);
    ck_assert_int_eq(match->round, 2);

    source->ops->undo(source);
    expect_notice(source, "taken back");
    ck_assert_uint_eq(ground_checksum(&match->ground), ground);
    ck_assert_uint_eq(match_state_hash(match), state);
    source->ops->undo(source);
    expect_notice(source, "no shot");
    ck_assert_uint_eq(source->epoch, 1);
    source->ops->close(source);
}
END_TEST

START_TEST(a_broken_file_leaves_the_range_as_it_was)
{
    struct match_source *source = open_range("{}", 3);

    fire(source, "shell", 700, POWER_MAX);
    test_write("m.json", "{\"round\": {\"hp\": 0}}");
    source->ops->reload(source);
    expect_notice(source, "m.json: $.round.hp");
    ck_assert_int_eq(source->game->match.turn, 1);

    test_write("m.json", "{\"round\": {\"hp\": 7}}");
    source->ops->reload(source);
    expect_notice(source, "Reloaded m");
    ck_assert_int_eq(source->game->match.tanks[1].hp, 7);
    source->ops->close(source);
}
END_TEST

START_TEST(a_weapon_is_edited_reloaded_fired_and_undone_with_keys)
{
    test_write("m.json", "{\"weapons\": {\"shell\": {\"title\": \"Pebble\"}}}");

    struct pty *pty = pty_run("range", "--rules", "m.json", "--seed", "5");
    pty_wait(pty, "Pebble");
    pty_wait(pty, "Dummy 3");
    pty_wait(pty, "reload");
    test_write("m.json", "{\"weapons\": {\"shell\": {\"title\": \"Boulder\"}}}");
    pty_press(pty, "r");
    pty_wait(pty, "Boulder");
    pty_press(pty, "Enter");
    pty_wait_gone(pty, "Reloaded");
    pty_press(pty, "u");
    pty_wait(pty, "taken back");
    pty_quit(pty);
}
END_TEST

START_TEST(the_chosen_weapon_outlasts_its_cooldown_and_a_reload)
{
    test_write("m.json", "{\"weapons\": {\"roller\": {\"cooldown\": 1}}}");

    struct pty *pty = pty_run("range", "--rules", "m.json", "--seed", "5");
    pty_wait(pty, "Shell ∞");
    pty_press(pty, "5");
    pty_wait(pty, "Roller ∞");
    pty_press(pty, "Enter");
    pty_wait(pty, "Shell ∞");
    test_write("m.json", "{\"weapons\": {\"breaker\": null, \"roller\": {\"title\": \"Ball\"}}}");
    pty_press(pty, "r");
    pty_wait(pty, "Ball ∞");
    test_write("m.json", "{\"weapons\": {\"roller\": null}}");
    pty_press(pty, "r");
    pty_wait(pty, "Shell ∞");
    pty_quit(pty);
}
END_TEST

START_TEST(the_row_of_weapons_turns_to_the_chosen_one)
{
    struct pty *pty = pty_run_with(&((struct pty_options){.width = 80, .height = 36}), "range",
                                   "--rules", "arsenal");

    pty_wait(pty, "1 Shell ∞  2 Breaker ∞");
    ck_assert(!pty_shows(pty, "Spire"));
    pty_press(pty, "Shift-Tab");
    pty_wait(pty, "Pile driver ∞  Spire ∞");
    ck_assert(!pty_shows(pty, "1 Shell"));
    pty_quit(pty);
}
END_TEST

START_TEST(unknown_rules_are_a_usage_error_and_a_missing_file_a_failure)
{
    struct process process = test_run("range", "--rules", _i ? "moon.json" : "moon");

    ck_assert_int_eq(process.status, _i ? 1 : 2);
    assert_contains(process.err, "moon");
    test_process_free(&process);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, one_player_shoots_without_end);
    tcase_add_test(tests, the_targets_stand_up_again_and_undo_goes_back_past_that);
    tcase_add_test(tests, a_broken_file_leaves_the_range_as_it_was);
    tcase_add_test(tests, a_weapon_is_edited_reloaded_fired_and_undone_with_keys);
    tcase_add_test(tests, the_chosen_weapon_outlasts_its_cooldown_and_a_reload);
    tcase_add_test(tests, the_row_of_weapons_turns_to_the_chosen_one);
    tcase_add_loop_test(tests, unknown_rules_are_a_usage_error_and_a_missing_file_a_failure, 0, 2);
}
