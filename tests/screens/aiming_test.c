/* The aim with which a turn opens. */
#include "support/test.h"

#include "modes/conquest/sim/contest.h"
#include "screens/battle/aiming.h"
#include "sim/tanks/tank.h"
#include "sim/trig.h"
#include "support/sample.h"

static bool faces_somebody(const struct match *match, int slot, int angle)
{
    bool alone = true;

    for (int other = 0; other < match->setup.player_count; other++) {
        if (!match->tanks[other].alive || !match_opposed(match, slot, other))
            continue;
        alone = false;
        if ((match->tanks[other].at.x > match->tanks[slot].at.x) == (angle < ANGLE_UP))
            return true;
    }
    return alone;
}

/* The player leaves the barrel pointing away from everybody at the end of each turn. */
START_TEST(a_tank_in_a_new_place_faces_an_opponent_and_otherwise_keeps_its_aim)
{
    static const char *const files[] = {"tests/data/mode-expedition.ndr",
                                        "tests/data/mode-conquest.ndr",
                                        "tests/data/rules-frontier.ndr"};
    struct game *played = must_load(test_source(files[_i]));
    struct error error;
    struct game *game = game_new(&played->header, &error);
    const struct match *match = &game->match;
    struct aiming aiming = {0};
    int round = 0, placed = 0;

    for (size_t i = 0; i < played->record_count; i++) {
        ck_assert(game_apply(game, &played->records[i], &error));
        if (match->phase != PHASE_ROUND || match->active != 0)
            continue;

        int *angle = &aiming_command(&aiming, match)->angle;
        int left = *angle = faces_somebody(match, 0, 450) ? 1350 : 450;
        aiming_open(&aiming, match);
        if (round != match->round ||
            (conquest_is_played(match) && conquest_of(match)->may_deploy)) {
            ck_assert(faces_somebody(match, 0, *angle));
            ck_assert(faces_somebody(match, 0, tank_resting_angle(match, 0)));
            placed++;
        } else {
            ck_assert_int_eq(*angle, left);
        }
        round = match->round;
    }
    ck_assert_int_gt(placed, 1);
    game_free(game);
    game_free(played);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_tank_in_a_new_place_faces_an_opponent_and_otherwise_keeps_its_aim,
                        0, 3);
}
