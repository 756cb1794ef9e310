/* Fire in a match: what lights it, when it burns, whom it harms, and who is credited. */
#include "ai/trial.h"
#include "ground/fire.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

enum { TOP = FLAT_MATCH_SURFACE, HARM = 12 };

/* Rules in which a shell does nothing but what `actions` say. */
#define SHELL(actions)                                                                             \
    FRONTIER(", 'fire': {'harm': 12, 'creep': 20, 'oil_depth': 2},"                                \
             "'projectiles': {'shell': {'on_end': [" actions "]}}")
#define TORCH SHELL("{'do': 'ignite', 'radius': 10}")

static const struct event *expect(struct flat_match *flat, enum event_kind kind, int slot, int by)
{
    const struct event *event = flat_match_event(flat, kind, slot);

    ck_assert_msg(event, "no event of kind %d", kind);
    ck_assert_int_eq(event->by, by);
    return event;
}

START_TEST(water_or_burial_puts_a_burning_tank_out)
{
    static const enum material covers[] = {EMPTY, WATER, SCREE};
    struct flat_match *flat =
        flat_match_duel(FRONTIER_2(", 'format': 3, 'projectiles': {'shell': {'on_end': ["
                                   "{'do': 'status', 'status': 'burning', 'reach': 90}]}}"),
                        "salvager");
    int x = flat->match.tanks[1].at.x / CELL_UNITS;

    flat_match_fill(flat, x - 40, TOP - 30, x + 40, TOP - 1, ROCK);
    flat_match_fill(flat, x - 20, TOP - 30, x + 20, TOP - 1, covers[_i]);
    flat_match_hit(flat, "shell", x);
    ck_assert(flat_match_event(flat, EVENT_STATUS, 1));
    flat_match_pass(flat, 0);
    ck_assert_int_eq(flat_match_events(flat, EVENT_STATUSHARM), covers[_i] == EMPTY);
    flat_match_free(flat);
}
END_TEST

/* Tank 1 stands on a ledge. Its prop stands on a sill, which runs `fuse` columns to the left. */
static struct flat_match *prop_a_tank(int fuse)
{
    struct flat_match *flat = flat_match_duel(TORCH, "salvager");

    flat_match_fill(flat, 500 - fuse, TOP - 4, 503, TOP - 1, TIMBER);
    flat_match_fill(flat, 500, TOP - 80, 503, TOP - 5, TIMBER);
    flat_match_fill(flat, 485, TOP - 100, 518, TOP - 81, ROCK);
    flat_match_place(flat, 1, 500);
    return flat;
}

START_TEST(the_fall_that_a_fuse_brings_turns_later_is_its_lighters)
{
    struct flat_match *flat = prop_a_tank(50 + 20 * _i);
    int turns = 0;

    flat_match_hit(flat, "shell", 452 - 20 * _i);
    expect(flat, EVENT_IGNITED, NOBODY, 0);
    for (; turns < 10 && !flat_match_events(flat, EVENT_BURNTTHROUGH); turns++)
        flat_match_pass(flat, 0);
    ck_assert_int_eq(turns, 4 + _i);
    ck_assert_int_eq(expect(flat, EVENT_FALLDAMAGE, 1, 0)->weapon, 0);
    ck_assert_int_gt(flat->match.players[0].damage_done, 0);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_trial_foresees_the_fall_as_pending_and_leaves_the_prop_standing)
{
    static struct trial trial;
    static struct match copy;
    struct flat_match *flat = prop_a_tank(30);
    struct outcome outcome;

    flat_match_hit(flat, "shell", 472);
    trial_copy(&trial, &copy, &flat->match);
    trial_turn_play(&trial, &copy, &(struct command){.angle = 1500, .power = 1500}, 500, &outcome);
    ck_assert_int_eq(losses_harm(&outcome.losses[1]), 0);
    ck_assert_int_ge(outcome.losses[1].pending, flat->rules->ground.max_harm / 2);
    ck_assert_int_eq(copy.tanks[1].at.y, flat->match.tanks[1].at.y);
    flat_match_free(flat);
}
END_TEST

/* A trench of oil runs from column 300 to 520, and tank 1 stands in its far end. */
static struct flat_match *dig_a_trench(const char *mod)
{
    struct flat_match *flat = flat_match_duel(mod, "salvager");

    flat_match_fill(flat, 300, TOP, 520, TOP + 4, EMPTY);
    flat_match_fill(flat, 300, TOP, 520, TOP + 4, OIL);
    flat_match_place(flat, 1, 500);
    return flat;
}

START_TEST(oil_burns_a_tank_at_once_and_while_it_stays_until_it_has_burnt_out)
{
    struct flat_match *flat = dig_a_trench(TORCH);

    flat_match_hit(flat, "shell", 320);
    ck_assert_int_eq(expect(flat, EVENT_BURNED, 1, 0)->amount, HARM);
    flat_match_pass(flat, 0);
    ck_assert_int_eq(expect(flat, EVENT_BURNED, 1, 0)->amount, HARM);
    flat_match_pass(flat, 0);
    ck_assert_int_eq(liquid_total_volume(&flat->match.ground), 0);
    flat_match_pass(flat, 0);
    ck_assert_int_eq(flat->match.players[0].damage_done, 2 * HARM);
    flat_match_free(flat);
}
END_TEST

START_TEST(whoever_pours_lava_on_oil_has_lit_it_and_it_sets_off_a_barrel)
{
    struct flat_match *flat = dig_a_trench(SHELL("{'do': 'pour', 'liquid': 'lava', 'radius': 8}"));
    struct tank *barrel = flat_match_object(flat, "barrel", NOBODY, 400);

    flat_match_hit(flat, "shell", 320);
    expect(flat, EVENT_BURNED, 1, 0);
    expect(flat, EVENT_OBJECTDEAD, NOBODY, 0);
    ck_assert(!barrel->alive);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_shot_of_water_saves_a_prop_in_its_last_turn)
{
    struct flat_match *flat =
        flat_match_duel(SHELL("{'do': 'pour', 'liquid': 'water', 'radius': 12}"), "salvager");

    flat_match_fill(flat, 400, TOP - 40, 403, TOP - 1, BURNING_TIMBER);
    flat_match_hit(flat, "shell", _i ? 390 : 30);
    ck_assert_int_eq(flat_match_events(flat, EVENT_DOUSED), _i);
    ck_assert_int_eq(flat_match_cells(flat, TIMBER), _i * 4 * 40);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_bar_that_is_built_on_soil_stands)
{
#define BAR(direction) SHELL("{'do': 'build', 'length': 60, 'thickness': 4" direction "}")
    static const char *const mods[] = {BAR(""), BAR(", 'direction': 'level'"),
                                       BAR(", 'direction': 'along'")};
    struct flat_match *flat = flat_match_new(mods[_i], "01", SOIL);
    const struct ground *ground = &flat->match.ground;

    flat_match_fill(flat, 400, TOP - 60, 460, TOP - 1, _i == 1 ? ROCK : EMPTY);
    flat_match_fill(flat, 400, TOP, 460, FLAT_MATCH_FLOOR, _i == 1 ? BEDROCK : SOIL);
    flat_match_fire(flat, "shell", _i == 1 ? 250 : 450, 750);

    int x = flat->turn.detonations[0].at.x / CELL_UNITS;
    int y = flat->turn.detonations[0].at.y / CELL_UNITS;
    ck_assert_int_eq(flat_match_cells(flat, TIMBER), flat->turn.filled);
    ck_assert_int_gt(flat->turn.filled, 50);
    ck_assert_int_eq(ground_at(ground, x, y - 55) == TIMBER, _i == 0);
    ck_assert_int_eq(ground_at(ground, x - 55, y - 1) == TIMBER, _i == 1);
    flat_match_free(flat);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, water_or_burial_puts_a_burning_tank_out, 0, 3);
    tcase_add_loop_test(tests, the_fall_that_a_fuse_brings_turns_later_is_its_lighters, 0, 2);
    tcase_add_test(tests, a_trial_foresees_the_fall_as_pending_and_leaves_the_prop_standing);
    tcase_add_test(tests, oil_burns_a_tank_at_once_and_while_it_stays_until_it_has_burnt_out);
    tcase_add_test(tests, whoever_pours_lava_on_oil_has_lit_it_and_it_sets_off_a_barrel);
    tcase_add_loop_test(tests, a_shot_of_water_saves_a_prop_in_its_last_turn, 0, 2);
    tcase_add_loop_test(tests, a_bar_that_is_built_on_soil_stands, 0, 3);
}
