/* What the ground and the liquids do to tanks under frontier, and who is credited. */
#include "ground/liquid.h"
#include "sim/field/flood.h"
#include "sim/tanks/tank.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

enum { TOP = FLAT_MATCH_SURFACE };

static int column_of(const struct tank *tank)
{
    return tank->at.x / CELL_UNITS;
}

/* Rules in which a shell does nothing but what `actions` say. */
#define SHELL(actions, members)                                                                    \
    FRONTIER(", 'projectiles': {'shell': {'on_end': [" actions "]}}" members)

static const struct event *expect(struct flat_match *flat, enum event_kind kind, int slot, int by)
{
    const struct event *event = flat_match_event(flat, kind, slot);

    ck_assert_msg(event, "no event of kind %d", kind);
    ck_assert_int_eq(event->by, by);
    return event;
}

START_TEST(a_pillar_shot_down_to_a_thread_drops_its_tank)
{
    struct flat_match *flat =
        flat_match_duel(_i ? SHELL("{'do': 'carve', 'radius': 1}", ", 'ground': {'neck': 0}")
                           : SHELL("{'do': 'carve', 'radius': 1}", ""),
                        "salvager");

    flat_match_fill(flat, 497, TOP - 80, 503, TOP - 1, ROCK);
    flat_match_fill(flat, 485, TOP - 100, 515, TOP - 81, ROCK);
    flat_match_place(flat, 1, 500);
    flat_match_hit(flat, "shell", 400);
    ck_assert_int_eq(flat_match_events(flat, EVENT_FALLDAMAGE), !_i);
    if (!_i) {
        ck_assert_int_eq(expect(flat, EVENT_FALLDAMAGE, 1, 0)->amount,
                         flat->rules->ground.max_harm);
        ck_assert_int_eq(flat->match.players[0].damage_done,
                         flat->match.tanks[1].full_hp - flat->match.tanks[1].hp);
    }
    flat_match_free(flat);
}
END_TEST

static int crushing_by(int rows, int height)
{
    struct flat_match *flat = flat_match_duel(
        SHELL("{'do': 'carve', 'radius': 1}", ", 'ground': {'max_harm': 0}"), "salvager");

    flat_match_fill(flat, 460, TOP - height - rows, 540, TOP - height - 1, ROCK);
    flat_match_hit(flat, "shell", 300);

    int harm = expect(flat, EVENT_CRUSHED, 1, 0)->amount;
    flat_match_free(flat);
    return harm;
}

START_TEST(crushing_grows_with_how_much_falls_and_how_far)
{
    ck_assert_int_gt(crushing_by(30, 60), crushing_by(8, 60));
    ck_assert_int_gt(crushing_by(30, 200), crushing_by(30, 60));
}
END_TEST

START_TEST(only_a_fall_as_wide_as_the_rules_say_crushes)
{
    struct flat_match *flat = flat_match_duel(
        SHELL("{'do': 'carve', 'radius': 1}", ", 'ground': {'crush_width': 20}"), "salvager");
    int left = column_of(&flat->match.tanks[1]) - 10;

    flat_match_fill(flat, left, TOP - 160, left + 18 + _i, TOP - 101, ROCK);
    flat_match_hit(flat, "shell", 300);
    ck_assert(flat->match.tanks[1].buried);
    ck_assert_int_eq(flat_match_events(flat, EVENT_CRUSHED), _i);
    flat_match_free(flat);
}
END_TEST

START_TEST(burial_harms_once_and_digging_out_is_the_next_move)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");
    struct tank *tank = &flat->match.tanks[1];

    flat_match_give(flat, 0, "mound", 1);
    flat_match_hit(flat, "mound", 500);
    ck_assert_int_eq(expect(flat, EVENT_BURIED, 1, 0)->amount, flat->rules->physics.burial_harm);

    int hp = tank->hp, column = column_of(tank);
    flat_match_move(flat, (struct command){.drive = 40});
    expect(flat, EVENT_UNBURIED, 1, NOBODY);
    ck_assert(!tank->buried && tank->hp == hp && column_of(tank) == column);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_tank_rides_down_with_a_slope_while_it_settles)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");
    struct tank *tank = &flat->match.tanks[1];
    int moves = 0;

    flat_match_fill(flat, 440, TOP - 90, 506, TOP - 1, SAND);
    flat_match_place(flat, 1, 500);
    ground_wake(&flat->match.ground, 0, GRID_HEIGHT - 1);
    turn_begin(&flat->turn, &flat->match, &(struct command){.angle = 1200, .power = POWER_MAX});
    for (int y = tank->at.y; flat->turn.stage <= TURN_SETTLING; y = tank->at.y) {
        turn_advance(&flat->turn, &flat->match);
        ck_assert_int_le(tank->at.y - y, CELL_UNITS);
        moves += tank->at.y > y;
    }
    ck_assert_int_gt(moves, 30);
    ck_assert_int_gt(column_of(tank), 500);
    flat_match_free(flat);
}
END_TEST

/* The second tank stands in a pit that it can jump out of, and the first pours a liquid into it. */
static struct flat_match *flood_pit(enum material liquid)
{
    struct flat_match *flat = flat_match_duel(
        liquid == WATER ? SHELL("{'do': 'pour', 'liquid': 'water', 'radius': 18}", "")
                        : SHELL("{'do': 'pour', 'liquid': 'lava', 'radius': 18}", ""),
        "salvager");

    flat_match_fill(flat, 480, TOP, 520, TOP + 24, EMPTY);
    flat_match_place(flat, 1, 500);
    return flat;
}

START_TEST(water_drowns_only_a_tank_that_stays)
{
    struct flat_match *flat = flood_pit(WATER);

    flat_match_hit(flat, "shell", 500);
    expect(flat, EVENT_SUBMERGED, 1, 0);
    ck_assert_int_eq(flat->match.tanks[1].hp, flat->match.tanks[1].full_hp);
    flat_match_move(flat, (struct command){.jump_count = _i, .jumps = {{1, 20}}});
    ck_assert_int_eq(flat_match_events(flat, EVENT_DROWNING), !_i);
    if (!_i)
        ck_assert_int_eq(expect(flat, EVENT_DROWNING, 1, 0)->amount,
                         flat->rules->liquids.drown_harm);
    flat_match_free(flat);
}
END_TEST

START_TEST(lava_burns_at_a_touch_but_leaves_a_turn_to_flee)
{
    struct flat_match *flat = flood_pit(LAVA);

    flat->match.tanks[1].hp = 5;
    flat_match_hit(flat, "shell", 500);
    expect(flat, EVENT_LAVA, 1, 0);
    ck_assert_int_eq(flat->match.tanks[1].hp, 1);
    flat_match_move(flat, (struct command){.jump_count = _i, .jumps = {{1, 20}}});
    ck_assert_int_eq(flat->match.tanks[1].alive, _i);
    flat_match_free(flat);
}
END_TEST

START_TEST(water_slows_shells_and_blasts_and_cushions_a_fall)
{
    int reach[2], blast[2], fall[2], harm[MAX_PLAYERS];

    for (int wet = 0; wet < 2; wet++) {
        struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");
        struct match *match = &flat->match;

        if (wet)
            flat_match_fill(flat, 260, TOP - 60, 700, TOP - 1, WATER);
        turn_try(&flat->turn, match, &(struct command){.angle = 200, .power = 700}, harm);
        reach[wet] = flat->turn.detonations[0].at.x / CELL_UNITS;
        flat_match_place(flat, 1, reach[wet] + 10);
        turn_try(&flat->turn, match, &(struct command){.angle = 200, .power = 700}, harm);
        blast[wet] = harm[1];
        fall[wet] = tank_fall_harm(match, 1, match->tanks[1].at, 70);
        flat_match_free(flat);
    }
    ck_assert_int_lt(reach[1], reach[0] - 50);
    ck_assert(blast[1] > 0 && 3 * blast[1] < 2 * blast[0]);
    ck_assert_int_lt(3 * fall[1], fall[0]);
}
END_TEST

START_TEST(an_action_drains_one_liquid)
{
    struct flat_match *flat =
        flat_match_duel(SHELL("{'do': 'drain', 'liquid': 'lava', 'radius': 60}", ""), "salvager");

    flat_match_fill(flat, 330, TOP, 345, TOP + 9, EMPTY);
    flat_match_fill(flat, 330, TOP, 345, TOP + 9, LAVA);
    flat_match_fill(flat, 370, TOP, 379, TOP + 9, EMPTY);
    flat_match_fill(flat, 370, TOP, 379, TOP + 9, WATER);
    flat_match_hit(flat, "shell", 357);
    ck_assert_int_eq(liquid_volume(&flat->match.ground, LAVA), 0);
    ck_assert_int_eq(liquid_volume(&flat->match.ground, WATER), 100);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_flood_warns_then_rises_until_the_round_ends)
{
    struct flat_match *flat = flat_match_duel("{'extends': 'frontier', 'drops': []}", "salvager");
    int warned = 0, rose = 0;

    while (flat->match.phase == PHASE_ROUND) {
        flat_match_move(flat, (struct command){0});

        const struct event *event = flat_match_event(flat, EVENT_FLOOD, NOBODY);
        warned = event && event->amount > 0 ? flat->match.turn : warned;
        rose = event && event->amount == 0 && !rose ? flat->match.turn : rose;
    }
    ck_assert_int_eq(rose, 2 * flat->rules->flood.after + 1);
    ck_assert_int_eq(warned, rose - flat->rules->flood.warning);
    ck_assert_int_eq(flat->match.result.ending, ENDING_LAST);
    expect(flat, EVENT_DROWNING, flat->turn.slot, NOBODY);
    flat_match_free(flat);
}
END_TEST

START_TEST(harm_by_the_ground_pays_more_than_a_blast)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");
    const struct economy *economy = &flat->rules->economy;

    flat_match_give(flat, 0, "mound", 1);
    flat_match_hit(flat, "mound", 500);
    ck_assert_int_gt(economy->ground_gold, 0);
    ck_assert_int_eq(flat->match.players[0].gold - economy->start_gold,
                     flat->match.players[0].damage_done *
                         (economy->damage_gold + economy->ground_gold));
    flat_match_free(flat);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_pillar_shot_down_to_a_thread_drops_its_tank, 0, 2);
    tcase_add_test(tests, crushing_grows_with_how_much_falls_and_how_far);
    tcase_add_loop_test(tests, only_a_fall_as_wide_as_the_rules_say_crushes, 0, 2);
    tcase_add_test(tests, burial_harms_once_and_digging_out_is_the_next_move);
    tcase_add_test(tests, a_tank_rides_down_with_a_slope_while_it_settles);
    tcase_add_loop_test(tests, water_drowns_only_a_tank_that_stays, 0, 2);
    tcase_add_loop_test(tests, lava_burns_at_a_touch_but_leaves_a_turn_to_flee, 0, 2);
    tcase_add_test(tests, water_slows_shells_and_blasts_and_cushions_a_fall);
    tcase_add_test(tests, an_action_drains_one_liquid);
    tcase_add_test(tests, a_flood_warns_then_rises_until_the_round_ends);
    tcase_add_test(tests, harm_by_the_ground_pays_more_than_a_blast);
}
