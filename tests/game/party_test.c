/* The rule set party: dealing, wrecks that fire, and the clock of a match at one keyboard. */
#include "base/arith.h"
#include "game/content.h"
#include "game/game.h"
#include "sim/tanks/tank.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/term/duel.h"
#include "support/test.h"

#include <stdlib.h>

static void apply(struct game *game, struct record record)
{
    struct error error;

    ck_assert_msg(game_apply(game, &record, &error), "%s", error.text);
}

/* Four people, before the first round. */
static struct game *open_party(uint32_t seed)
{
    struct header header;
    struct error error;

    header_init(&header);
    header.map_seed = seed;
    header.seat_count = 4;
    content_builtin_rules(&header, "party");

    struct game *game = game_new(&header, &error);
    ck_assert_msg(game, "%s", error.text);
    header_free(&header);
    return game;
}

/* How many weapons a player has that a shop would sell, less those that their class brings. */
static int hand_size(const struct match *match, int slot)
{
    const struct rules *rules = match->setup.rules;
    const struct kit *kit = &rules->classes[match->players[slot].tank_class].kit;
    int count = 0;

    for (int weapon = 0; weapon < rules->weapon_count; weapon++)
        if (rules->weapons[weapon].shop_item.price > 0 && !kit->stock[weapon])
            count += match_stock(match, slot, weapon);
    return count;
}

START_TEST(nobody_chooses_and_each_round_deals_anew)
{
    struct game *game = open_party(1);
    struct match *match = &game->match;
    unsigned own_classes = 0;

    ck_assert(game->header.no_shop && !game_awaits_anyone(game));
    for (int round = 0; round < 6; round++) {
        unsigned classes = 0;

        match_begin_round(match);
        for (int slot = 0; slot < 4; slot++) {
            ck_assert(!(classes >> match->players[slot].tank_class & 1));
            classes |= 1u << match->players[slot].tank_class;
            ck_assert(hand_size(match, slot) == 2 || hand_size(match, slot) == 3);
        }
        own_classes |= 1u << match->players[0].tank_class;
    }
    ck_assert(own_classes & (own_classes - 1));
    game_free(game);
}

START_TEST(a_wreck_keeps_its_turn_and_only_cuts_ground)
{
    struct game *game = open_party(1);
    struct match *match = &game->match;

    apply(game, (struct record){.kind = &round_record});
    match->tanks[1].alive = false;
    match->tanks[1].hp = 0;
    apply(game,
          (struct record){.kind = &shot_record, .command = {.angle = 1800, .power = POWER_MAX}});
    ck_assert_int_eq(match->active, 1);

    int column = match->tanks[1].at.x;
    apply(game,
          (struct record){.kind = &shot_record, .command = {900, 200, .drive = 30, .skill = true}});

    const struct recap *recap = game_recap(game, 2);
    ck_assert_int_eq(recap->command.weapon, game->rules->wreck_weapon);
    ck_assert(!recap->command.skill && !recap_has_event(recap, EVENT_MOVE, 1));
    ck_assert(!recap_has_event(recap, EVENT_DEAD, 1));
    ck_assert_int_gt(recap->removed, 0);
    ck_assert_int_lt(abs(match->tanks[1].at.x - column), 20 * CELL_UNITS);
    ck_assert_int_eq(match->active, 2);
    game_free(game);
}

START_TEST(a_tank_that_falls_out_of_the_world_fires_on_from_the_brink)
{
    struct game *game = open_party(1);
    struct match *match = &game->match;

    apply(game, (struct record){.kind = &round_record});

    int column = match->tanks[1].at.x / CELL_UNITS;
    ground_set_box(&match->ground, max(column - 30, 0), min(column + 30, GRID_WIDTH - 1), 0,
                   GRID_HEIGHT - 1, EMPTY);
    apply(game, (struct record){.kind = &shot_record, .command = {.angle = 900, .power = 100}});
    ck_assert(recap_has_event(game_recap(game, 1), EVENT_OUTOFMAP, 1));
    ck_assert(!match->tanks[1].alive && !tank_out_of_map(match->tanks[1].at));
    ck_assert_int_eq(match->active, 1);
    apply(game, (struct record){.kind = &shot_record, .command = {.angle = 900, .power = 200}});
    ck_assert(recap_has_event(game_recap(game, 2), EVENT_FIRE, 1));
    game_free(game);
}

START_TEST(the_first_shot_needs_no_key_and_the_clock_fires_it)
{
    struct pty *pty = pty_run("play", "--rules", "party", "--aim-time", "2", "--record", DUEL_FILE,
                              "Ana", "Bo", "Cy", "Di");

    pty_wait(pty, "Your weapons: ");
    duel_wait_shots(pty, 1);
    pty_quit(pty);

    struct game *game = must_load(DUEL_FILE);
    ck_assert_int_eq(game->header.aim_time, 2);
    game_free(game);
    assert_run(test_run("play", "--aim-time", "soon", "Ana", "Bo"), 2, "--aim-time");
}

START_TEST(a_menu_stops_the_clock)
{
    struct pty *pty = pty_run(DUEL, "--aim-time", "3", "Ana", "Bo");

    pty_wait(pty, "Ana's turn");
    pty_press(pty, "Esc");
    pty_wait(pty, "Paused");
    pty_pass(3200);
    pty_press(pty, "Esc");
    pty_wait_gone(pty, "Paused");
    duel_expect_shots(pty, 0);
    duel_wait_shots(pty, 1);
    pty_quit(pty);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, nobody_chooses_and_each_round_deals_anew);
    tcase_add_test(tests, a_wreck_keeps_its_turn_and_only_cuts_ground);
    tcase_add_test(tests, a_tank_that_falls_out_of_the_world_fires_on_from_the_brink);
    tcase_add_test(tests, the_first_shot_needs_no_key_and_the_clock_fires_it);
    tcase_add_test(tests, a_menu_stops_the_clock);
}
