/* What rivals, bots and the screen make of the shots that an expedition's enemies show. */
#include "game/computers.h"
#include "modes/expedition/battle_view.h"
#include "modes/expedition/sim/battle/flow.h"
#include "modes/expedition/sim/battle/forecast.h"
#include "support/sim/site_battle.h"
#include "support/test.h"
#include "view/animation/animation.h"

#include <stdlib.h>

static int player_lost(const struct game *game)
{
    return game->match.tanks[PLAYER].full_hp - game->match.tanks[PLAYER].hp;
}

START_TEST(a_rival_drives_off_the_marked_ground_and_one_that_cannot_read_it_stays)
{
    struct game *game = site_battle_begin("'enemies': ['pillbox']",
                                          ", 'classes': {'pillbox': {'traits': {'hp': 900}}}");
    struct computers *computers = computers_new();
    struct record record;

    site_battle_apply(game, (struct record){.kind = &seat_record, .ai = {_i ? '1' : '5'}});
    while (!computers_tick(computers, game, &record))
        continue;
    record.command.hold = true;
    site_battle_apply(game, record);
    site_battle_volley(game);
    ck_assert_int_eq(player_lost(game) > 0, _i);
    computers_free(computers);
    game_free(game);
}
END_TEST

START_TEST(a_rival_shoots_the_enemy_that_is_about_to_destroy_a_ward)
{
    struct game *game = site_battle_begin("'enemies': ['wrecker', 'dummy'], 'wards': ['hut']", "");
    struct computers *computers = computers_new();
    struct record record;
    struct forecast forecast;

    game->match.tanks[3].hp = 1;
    game->match.tanks[1].hp = 8;
    game->match.tanks[2].hp = 6;
    forecast_make(&forecast, &game->match, &(struct command){0});
    ck_assert_int_eq(forecast.harm[3], 1);
    site_battle_apply(game, (struct record){.kind = &seat_record, .ai = "8"});
    while (!computers_tick(computers, game, &record))
        continue;
    site_battle_apply(game, record);
    ck_assert_int_eq(game_recap(game, game->match.turn)->target, 1);
    computers_free(computers);
    game_free(game);
}
END_TEST

START_TEST(a_bot_is_told_each_aim_and_what_it_will_do)
{
    struct game *game =
        site_battle_begin("'enemies': ['lobber'], 'reserves': ['mole'], 'goals': ['bury']", "");
    json_t *question = json_object();
    const char *attack, *coming, *goal;
    int victim, power, harm, by;

    battle_put_view(question, &game->match);
    ck_assert_int_eq(json_unpack(question, "{s[{s[{ss si si}]}] s{s[i] s[{si}]} s{ss} s{ss}}",
                                 "units", "attacks", "what", &attack, "at", &victim, "power",
                                 &power, "foreseen", "harm", &harm, "blows", "by", &by, "coming",
                                 "kind", &coming, "bonus", "what", &goal),
                     0);
    ck_assert_str_eq(attack, "lob");
    ck_assert_str_eq(coming, "mole");
    ck_assert_str_eq(goal, "bury");
    ck_assert(victim == PLAYER && by == 1 && power == battle_of(&game->match)->threats[0].power);
    site_battle_wait(game);
    ck_assert_int_eq(harm, player_lost(game));
    json_decref(question);
    game_free(game);
}
END_TEST

START_TEST(the_enemys_turn_is_shown_in_five_seconds_however_long_it_is)
{
    enum { FRAME_MS = 20 };
    struct game *game =
        site_battle_begin("'enemies': ['lobber', 'hopper']",
                          ", 'attacks': {'lob': {'gun': {'count': 4, 'interval': 200}}}");
    struct animation *animation = animation_new(&(struct player_names){0});
    int watched = 0;

    site_battle_hold(game);
    animation_set(animation, &game->match);
    site_battle_volley(game);
    animation_shoot(animation, game_recap(game, game->match.turn), &game->match, true);
    for (; animation_busy(animation); watched += FRAME_MS)
        animation_advance(animation, FRAME_MS);
    ck_assert_int_le(watched, 5000);
    ck_assert_double_gt(animation->now, 12000);
    ck_assert_uint_eq(match_state_hash(&animation->match), match_state_hash(&game->match));
    free(animation);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(
        tests, a_rival_drives_off_the_marked_ground_and_one_that_cannot_read_it_stays, 0, 2);
    tcase_add_test(tests, a_rival_shoots_the_enemy_that_is_about_to_destroy_a_ward);
    tcase_add_test(tests, a_bot_is_told_each_aim_and_what_it_will_do);
    tcase_add_test(tests, the_enemys_turn_is_shown_in_five_seconds_however_long_it_is);
}
